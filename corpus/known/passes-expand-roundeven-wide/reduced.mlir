func.func @f(%x: f128) -> f128 {
  %0 = math.roundeven %x : f128
  return %0 : f128
}
