// RUN: mlir-opt %s --affine-fold-memref-alias-ops | mlir-opt -o /dev/null

// The indices of the store must remain valid affine dimensions.

func.func @f(%m: memref<?x2xi8>, %x: i8) {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x2xi8> into memref<?xi8>
  affine.for %i = 0 to 2 {
    affine.store %x, %flat[%i] : memref<?xi8>
  }
  return
}
