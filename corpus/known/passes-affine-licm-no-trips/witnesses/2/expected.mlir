module {
  func.func @f(%arg0: memref<?xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg0, %c0 : memref<?xi8>
    affine.for %arg2 = 0 to %dim {
      affine.store %arg1, %arg0[0] : memref<?xi8>
    }
    return
  }
}
