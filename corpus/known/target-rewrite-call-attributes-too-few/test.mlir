// RUN: fir-opt %s --target-rewrite=target=x86_64-unknown-linux-gnu | fir-opt -o /dev/null

// arg_attrs needs an entry for the appended length, or the call cannot be printed.

func.func private @f(complex<f80>, !fir.boxchar<1>)
func.func @g(%arg0: complex<f80>, %arg1: !fir.boxchar<1>) {
  fir.call @f(%arg0, %arg1) : (complex<f80>, !fir.boxchar<1>) -> ()
  return
}
