module {
  func.func @f(%arg0: memref<2x2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 1 {
      affine.store %arg1, %arg0[0, %arg2] : memref<2x2xi8>
    }
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 2 {
        %0 = affine.load %arg0[%arg2, %arg3] : memref<2x2xi8>
      }
    }
    return
  }
}
