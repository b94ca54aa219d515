module {
  func.func @f(%arg0: i16) -> i16 {
    %c64_i16 = arith.constant 64 : i16
    %0 = arith.minui %arg0, %c64_i16 : i16
    %1 = arith.addi %0, %0 overflow<nsw> : i16
    return %1 : i16
  }
}
