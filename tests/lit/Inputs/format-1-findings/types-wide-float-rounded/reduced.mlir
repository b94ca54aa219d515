module {
  func.func @f0() {
    %cst = arith.constant 0x7FFEFFFFFFFFFFFFFFFF : f80
    return
  }
}
