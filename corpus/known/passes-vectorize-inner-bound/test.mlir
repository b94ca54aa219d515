// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2,2 | mlir-opt -o /dev/null

// The output must not use the induction variable of an erased loop.

func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
    }
  }
  return
}
