module {
  func.func private @use(i8)
  func.func @f() {
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c100_i8 = arith.constant 100 : i8
    scf.for %arg0 = %c0_i8 to %c100_i8 step %c1_i8  : i8 {
      %0 = arith.addi %arg0, %c100_i8 : i8
      func.call @use(%0) : (i8) -> ()
    }
    return
  }
}
