func.func @f(%lb: i8) -> i8 {
  %c100 = arith.constant 100 : i8
  %c129 = arith.constant 129 : i8
  %0 = scf.for unsigned %i = %lb to %c129 step %c100 iter_args(%a = %lb) -> (i8) : i8 {
    scf.yield %i : i8
  }
  return %0 : i8
}
