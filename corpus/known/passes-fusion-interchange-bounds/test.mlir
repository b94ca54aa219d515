// RUN: mlir-opt %s --affine-loop-fusion | mlir-opt -o /dev/null

// The loops must not be interchanged, as the lower bound of %j uses %i. The
// empty loop is there because the pass skips a function with a single nest.

func.func @f(%m: memref<8xi8>, %v: i8) {
  affine.for %k = 0 to 8 {
  }
  affine.for %i = 0 to 8 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to 8 {
      affine.store %v, %m[%j] : memref<8xi8>
    }
  }
  return
}
