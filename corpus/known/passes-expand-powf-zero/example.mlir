func.func private @pow(%a: f32, %b: f32) -> f32 {
  %0 = math.powf %a, %b : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = call @pow(%zero, %zero) : (f32, f32) -> f32
  return %0 : f32
}
