module {
  func.func @f(%arg0: i8, %arg1: i8) {
    %0 = arith.subi %arg1, %arg0 overflow<nsw, nuw> : i8
    %1 = math.ctlz %0 : i8
    return
  }
}
