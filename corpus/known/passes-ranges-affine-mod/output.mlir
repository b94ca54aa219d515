module {
  func.func @f(%arg0: index) -> i1 {
    %true = arith.constant true
    return %true : i1
  }
}
