module {
  func.func @f() -> i16 {
    %c15_i16 = arith.constant 15 : i16
    return %c15_i16 : i16
  }
}
