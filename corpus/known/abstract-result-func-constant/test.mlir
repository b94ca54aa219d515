// RUN: fir-opt %s --abstract-result | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func private @f() -> !fir.type<t{a:i32}>
func.func @g() {
  %f = constant @f : () -> !fir.type<t{a:i32}>
  return
}
