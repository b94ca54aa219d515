module {
  func.func @f(%arg0: i8, %arg1: memref<5xi8>) {
    affine.for %arg2 = 1 to 5 step 3 {
      affine.store %arg0, %arg1[%arg2] : memref<5xi8>
    }
    return
  }
}
