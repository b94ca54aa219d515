func.func @f(%a: f128, %b: f128) -> f128 {
  %0 = arith.maximumf %a, %b : f128
  return %0 : f128
}
