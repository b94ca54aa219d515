// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2 > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f() {
  affine.for %i = 0 to 4 {
    %0 = affine.for %j = 0 to 4 iter_args(%x = %i) -> (index) {
      affine.yield %x : index
    }
  }
  return
}
