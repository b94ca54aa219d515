func.func private @roundeven(%x: f128) -> f128 {
  %0 = math.roundeven %x : f128
  return %0 : f128
}
func.func @f() -> f128 {
  %x = arith.constant 2.5 : f128
  %0 = call @roundeven(%x) : (f128) -> f128
  return %0 : f128
}
