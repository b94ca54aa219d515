module {
  func.func @f(%arg0: i8) -> i16 {
    %c0_i16 = arith.constant 0 : i16
    %0 = arith.extui %arg0 : i8 to i16
    %1 = arith.minsi %c0_i16, %0 : i16
    return %1 : i16
  }
}
