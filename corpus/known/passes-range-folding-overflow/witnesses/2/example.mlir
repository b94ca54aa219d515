func.func private @use(i8)
func.func @f() {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %c0 to %c1 step %c100 : i8 {
    %0 = arith.addi %i, %c100 : i8
    func.call @use(%0) : (i8) -> ()
  }
  return
}
