module {
  func.func @f() -> i8 {
    %c-64_i8 = arith.constant -64 : i8
    return %c-64_i8 : i8
  }
}
