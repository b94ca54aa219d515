module {
  func.func @f() -> index {
    %c-1152921504606846976 = arith.constant -1152921504606846976 : index
    return %c-1152921504606846976 : index
  }
}
