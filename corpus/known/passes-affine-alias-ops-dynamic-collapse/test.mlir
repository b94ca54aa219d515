// RUN: mlir-opt %s --affine-fold-memref-alias-ops | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: memref<?x2xi8>, %arg1: i8) {
  %0 = memref.collapse_shape %arg0 [[0, 1]] : memref<?x2xi8> into memref<?xi8>
  affine.for %arg2 = 0 to 2 {
    affine.store %arg1, %0[%arg2] : memref<?xi8>
  }
  return
}
