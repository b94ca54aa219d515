func.func @f(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = math.copysign %zero, %x : f32
  %1 = math.sinh %0 : f32
  return %1 : f32
}
