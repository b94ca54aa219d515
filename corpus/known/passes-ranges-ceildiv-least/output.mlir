module {
  func.func @f() -> index {
    %c1152921504606846976 = arith.constant 1152921504606846976 : index
    return %c1152921504606846976 : index
  }
}
