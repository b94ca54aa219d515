// RUN: mlir-opt %s --affine-loop-tile | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f() {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to affine_map<(d0) -> (d0 floordiv 2)>(%i) {
    }
  }
  return
}
