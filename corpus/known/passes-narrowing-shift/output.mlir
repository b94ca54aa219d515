module {
  func.func @f(%arg0: i8) -> i16 {
    %c12_i8 = arith.constant 12 : i8
    %0 = arith.shrsi %arg0, %c12_i8 : i8
    %1 = arith.extsi %0 : i8 to i16
    return %1 : i16
  }
}
