module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %0 = arith.addi %arg0, %arg1 : i8
    %1 = arith.addi %0, %arg1 : i8
    return %1 : i8
  }
  func.func @four_plus_two_twice() -> i8 {
    %c8_i8 = arith.constant 8 : i8
    return %c8_i8 : i8
  }
}
