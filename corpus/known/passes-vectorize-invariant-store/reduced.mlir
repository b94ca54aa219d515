module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8) {
    affine.for %arg2 = 2 to 2 {
      affine.store %arg1, %arg0[0] : memref<4xi8>
    }
    return
  }
}
