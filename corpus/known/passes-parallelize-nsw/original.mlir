module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = affine.for %arg2 = 0 to 4 iter_args(%arg3 = %arg0) -> (i8) {
      %1 = arith.addi %arg1, %arg3 overflow<nsw> : i8
      affine.yield %1 : i8
    }
    return %0 : i8
  }
}
