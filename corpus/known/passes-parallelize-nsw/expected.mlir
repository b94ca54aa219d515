module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = affine.parallel (%arg2) = (0) to (2) reduce ("addi") -> (i8) {
      affine.yield %arg1 : i8
    }
    %1 = arith.addi %arg0, %0 : i8
    return %1 : i8
  }
}
