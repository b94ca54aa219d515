module {
  func.func private @g(index, index)
  func.func @f(%arg0: memref<2xi8>, %arg1: i8) {
    affine.for %arg2 = 0 to 2 {
    }
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 2 {
        func.call @g(%arg2, %arg3) : (index, index) -> ()
        affine.store %arg1, %arg0[%arg3] : memref<2xi8>
      }
    }
    return
  }
}
