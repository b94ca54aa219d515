func.func @f() -> f80 {
  %largest = arith.constant 0x7FFEFFFFFFFFFFFFFFFF : f80
  return %largest : f80
}
