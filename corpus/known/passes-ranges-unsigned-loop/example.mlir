func.func private @use(i8)
func.func @f(%lb: i8) {
  %c1 = arith.constant 1 : i8
  %c129 = arith.constant 129 : i8
  scf.for unsigned %i = %lb to %c129 step %c1 : i8 {
    func.call @use(%i) : (i8) -> ()
  }
  return
}
