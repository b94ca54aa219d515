module {
  func.func @f(%arg0: i8, %arg1: memref<i8>) {
    %c-1 = arith.constant -1 : index
    affine.for %arg2 = 0 to %c-1 {
      affine.for %arg3 = 0 to %c-1 {
        affine.store %arg0, %arg1[] : memref<i8>
      }
    }
    return
  }
}
