module {
  func.func @f(%arg0: memref<4xi8>, %arg1: memref<4xi8>, %arg2: i8) {
    affine.for %arg3 = 0 to 2 {
      affine.store %arg2, %arg0[%arg3 * 2] : memref<4xi8>
    }
    affine.for %arg3 = 0 to 4 {
      %0 = affine.load %arg0[%arg3] : memref<4xi8>
      affine.store %0, %arg1[%arg3] : memref<4xi8>
    }
    return
  }
}
