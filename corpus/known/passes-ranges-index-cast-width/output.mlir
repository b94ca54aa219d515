module {
  func.func @f() -> i64 {
    %c-1_i64 = arith.constant -1 : i64
    return %c-1_i64 : i64
  }
}
