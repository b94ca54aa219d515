// RUN: fir-opt %s --abstract-result > /dev/null

// The input is valid, so it should be accepted.

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g() -> !fir.type<t{a:i32}> {
  %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
  return %0 : !fir.type<t{a:i32}>
}
