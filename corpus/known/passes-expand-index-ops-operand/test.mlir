// RUN: mlir-opt %s --affine-expand-index-ops | mlir-opt -o /dev/null

// The subscripts of the store must remain valid affine dimensions.

func.func @f(%m: memref<2x2xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    %row, %col = affine.delinearize_index %i into (2, 2) : index, index
    affine.store %x, %m[%row, %col] : memref<2x2xi8>
  }
  return
}
