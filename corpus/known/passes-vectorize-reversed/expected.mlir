module {
  func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8>) {
    affine.for %arg2 = 0 to 2 {
      %0 = affine.load %arg1[-%arg2 + 1] : memref<2xi8>
      affine.store %0, %arg0[%arg2] : memref<2xi8>
    }
    return
  }
}
