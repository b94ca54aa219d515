module {
  func.func @f(%arg0: memref<4xi8>, %arg1: i8, %arg2: index) {
    affine.store %arg1, %arg0[symbol(%arg2) - 1] : memref<4xi8>
    affine.for %arg3 = 0 to 0 {
    }
    return
  }
}
