func.func private @atanh(%x: f32) -> f32 {
  %0 = math.atanh %x : f32
  return %0 : f32
}
func.func @atanh_of_negative_zero() -> f32 {
  %zero = arith.constant -0.0 : f32
  %0 = call @atanh(%zero) : (f32) -> f32
  return %0 : f32
}
