func.func @f() -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  %c128 = arith.constant 128 : i8
  %0 = scf.for unsigned %i = %c0 to %c100 step %c128 iter_args(%ran = %c0) -> (i8) : i8 {
    scf.yield %c1 : i8
  }
  return %0 : i8
}
