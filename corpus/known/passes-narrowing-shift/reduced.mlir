module {
  func.func @f(%arg0: i8) -> i16 {
    %0 = arith.extsi %arg0 : i8 to i16
    %c12_i16 = arith.constant 12 : i16
    %1 = arith.shrsi %0, %c12_i16 : i16
    return %1 : i16
  }
}
