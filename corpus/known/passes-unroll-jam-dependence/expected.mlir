module {
  func.func @f(%arg0: memref<3xindex>) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 2 {
        affine.store %arg1, %arg0[%arg1 + %arg2] : memref<3xindex>
      }
    }
    return
  }
}
