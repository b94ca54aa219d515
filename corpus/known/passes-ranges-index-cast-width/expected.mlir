module {
  func.func @f() -> i64 {
    %c-1 = arith.constant -1 : index
    %0 = index.castu %c-1 : index to i64
    return %0 : i64
  }
}
