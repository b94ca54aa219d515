// RUN: mlir-opt %s --affine-loop-coalescing | mlir-opt -o /dev/null

// A bound that depends on %i must not be used as a symbol.

func.func @f() {
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) {
      affine.for %k = 0 to 8 {
      }
    }
  }
  return
}
