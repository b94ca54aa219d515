func.func @f() -> f32 {
  %cst = arith.constant -0.0 : f32
  %0 = math.expm1 %cst : f32
  return %0 : f32
}
