module {
  func.func @f() {
    %c0_i8 = arith.constant 0 : i8
    call @g(%c0_i8) : (i8) -> ()
    return
  }
  func.func @g(%arg0: i8) {
    return
  }
}
