module {
  func.func @f(%arg0: index) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = affine.for %arg1 = 0 to %arg0 iter_args(%arg2 = %c0_i8) -> (i8) {
      %1 = arith.addi %arg2, %c1_i8 : i8
      affine.yield %1 : i8
    }
    return %0 : i8
  }
  func.func @up_to_minus_one() -> i8 {
    %c0_i8 = arith.constant 0 : i8
    return %c0_i8 : i8
  }
}
