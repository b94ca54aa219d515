// RUN: fir-opt %s --fir-memref-dataflow-opt > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: i8) {
  %0 = fir.alloca i8
  fir.store %arg0 to %0 : !fir.ref<i8>
  return
}
