module {
  func.func @f(%arg0: index) -> index {
    %c3 = arith.constant 3 : index
    return %c3 : index
  }
}
