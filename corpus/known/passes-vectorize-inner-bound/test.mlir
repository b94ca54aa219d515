// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2,2 | mlir-opt -o /dev/null

// The inner bound must use the induction variable of the new outer loop.

func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
    }
  }
  return
}
