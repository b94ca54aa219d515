module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.asinh %arg0 : f32
    return %0 : f32
  }
}
