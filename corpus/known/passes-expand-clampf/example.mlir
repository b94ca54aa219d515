func.func @f(%value: f32, %min: f32, %max: f32) -> f32 {
  %0 = math.clampf %value to [%min, %max] : f32
  return %0 : f32
}
