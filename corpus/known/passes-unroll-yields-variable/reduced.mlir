module {
  func.func @f(%arg0: index) -> index {
    %0 = affine.for %arg1 = -3 to 0 iter_args(%arg2 = %arg0) -> (index) {
      %c0 = arith.constant 0 : index
      affine.yield %arg1 : index
    }
    return %0 : index
  }
}
