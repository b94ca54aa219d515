module {
  func.func @f(%arg0: i8) -> i16 {
    %c7_i16 = arith.constant 7 : i16
    %0 = arith.extsi %arg0 : i8 to i16
    %1 = arith.remui %0, %c7_i16 : i16
    return %1 : i16
  }
}
