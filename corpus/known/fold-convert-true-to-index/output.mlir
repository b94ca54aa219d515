module {
  func.func @f() -> index {
    %c-1 = arith.constant -1 : index
    return %c-1 : index
  }
}
