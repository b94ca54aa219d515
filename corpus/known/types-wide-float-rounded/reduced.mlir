func.func @f() {
  %cst = arith.constant 0x7FFEFFFFFFFFFFFFFFFF : f80
  return
}
