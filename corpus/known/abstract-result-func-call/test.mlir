// RUN: fir-opt %s --abstract-result | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
  %0 = call @f() : () -> !fir.type<t{a:i32}>
  fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}
