func.func @f() -> index {
  %true = arith.constant true
  %0 = fir.convert %true : (i1) -> index
  return %0 : index
}
