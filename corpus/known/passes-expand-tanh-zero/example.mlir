func.func private @tanh(%x: f32) -> f32 {
  %0 = math.tanh %x : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %x = arith.constant -0.0 : f32
  %0 = call @tanh(%x) : (f32) -> f32
  return %0 : f32
}
