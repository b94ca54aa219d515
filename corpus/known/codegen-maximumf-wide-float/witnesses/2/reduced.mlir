func.func @f(%a: f80, %b: f80) -> f80 {
  %0 = arith.maximumf %a, %b : f80
  return %0 : f80
}
