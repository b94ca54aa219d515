// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2 -o /dev/null

// The initial value of the inner loop is the outer induction variable. That must
// not crash the pass.

func.func @f() {
  affine.for %i = 0 to 4 {
    %0 = affine.for %j = 0 to 4 iter_args(%x = %i) -> (index) {
      affine.yield %x : index
    }
  }
  return
}
