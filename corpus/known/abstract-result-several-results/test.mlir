// RUN: fir-opt %s --abstract-result > /dev/null

// The input is valid, so it should be accepted.

func.func private @f() -> (!fir.type<t{a:i32}>, i32)
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> i32 {
  %0:2 = fir.call @f() : () -> (!fir.type<t{a:i32}>, i32)
  fir.save_result %0#0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return %0#1 : i32
}
