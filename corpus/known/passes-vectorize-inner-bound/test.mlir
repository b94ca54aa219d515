// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=2,2 | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
    }
  }
  return
}
