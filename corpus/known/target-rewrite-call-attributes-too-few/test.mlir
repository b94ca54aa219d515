// RUN: fir-opt %s --target-rewrite | fir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func private @f(complex<f80>, !fir.boxchar<1>)
func.func @g(%arg0: complex<f80>, %arg1: !fir.boxchar<1>) {
  fir.call @f(%arg0, %arg1) : (complex<f80>, !fir.boxchar<1>) -> ()
  return
}
