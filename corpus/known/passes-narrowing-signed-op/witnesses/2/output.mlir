module {
  func.func @f() -> i16 {
    %c3_i16 = arith.constant 3 : i16
    return %c3_i16 : i16
  }
}
