module {
  func.func @f(%arg0: memref<5x5xi8>, %arg1: index, %arg2: i8) {
    affine.for %arg3 = 1 to 2 {
      affine.store %arg2, %arg0[%arg1, %arg3] : memref<5x5xi8>
    }
    affine.for %arg3 = 0 to 3 {
      affine.for %arg4 = 0 to 3 {
        %0 = affine.load %arg0[%arg3, %arg4] : memref<5x5xi8>
      }
    }
    return
  }
}
