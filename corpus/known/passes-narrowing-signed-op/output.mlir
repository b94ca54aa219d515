module {
  func.func @f(%arg0: i8) -> i16 {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.minsi %arg0, %c0_i8 : i8
    %1 = arith.extui %0 : i8 to i16
    return %1 : i16
  }
}
