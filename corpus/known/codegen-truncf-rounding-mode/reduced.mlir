func.func @f0(%arg0: f64) -> f32 {
  %0 = arith.truncf %arg0 downward : f64 to f32
  return %0 : f32
}
