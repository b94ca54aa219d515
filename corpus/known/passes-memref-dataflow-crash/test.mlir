// RUN: fir-opt %s --fir-memref-dataflow-opt -o /dev/null

// The pass must not crash when it erases the op that follows the alloca.

func.func @f(%arg0: i8) {
  %0 = fir.alloca i8
  fir.store %arg0 to %0 : !fir.ref<i8>
  return
}
