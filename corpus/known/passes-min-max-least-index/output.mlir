module {
  func.func @f(%arg0: index) -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    return %c-9223372036854775808 : index
  }
}
