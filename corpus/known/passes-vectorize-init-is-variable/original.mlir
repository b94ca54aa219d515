module {
  func.func @f() {
    affine.for %arg0 = 0 to 4 {
      %0 = affine.for %arg1 = 0 to 4 iter_args(%arg2 = %arg0) -> (index) {
        affine.yield %arg2 : index
      }
    }
    return
  }
}
