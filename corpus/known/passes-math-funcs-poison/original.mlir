module {
  func.func @f0(%arg0: i128, %arg1: i128) -> i128 {
    %0 = arith.maxsi %arg0, %arg1 : i128
    %1 = math.ctlz %0 : i128
    %2 = math.ctlz %1 : i128
    return %2 : i128
  }
  func.func @f1() -> (i3, i33, i16) {
    %c-4_i3 = arith.constant -4 : i3
    %0 = math.ctlz %c-4_i3 : i3
    %1 = math.ctlz %0 : i3
    %c-4_i3_0 = arith.constant -4 : i3
    %2 = arith.subi %c-4_i3_0, %1 overflow<nsw, nuw> : i3
    %3 = math.ctlz %2 : i3
    %c262144_i33 = arith.constant 262144 : i33
    %4 = math.ctlz %c262144_i33 : i33
    %c0_i16 = arith.constant 0 : i16
    %5 = math.ctlz %c0_i16 : i16
    %c0_i16_1 = arith.constant 0 : i16
    %6 = arith.subi %5, %c0_i16_1 : i16
    return %3, %4, %6 : i3, i33, i16
  }
}
