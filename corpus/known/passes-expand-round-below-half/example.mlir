func.func private @round(%x: f32) -> f32 {
  %0 = math.round %x : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %x = arith.constant 0.49999997 : f32
  %0 = call @round(%x) : (f32) -> f32
  return %0 : f32
}
