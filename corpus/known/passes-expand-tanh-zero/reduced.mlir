module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.round %arg0 : f32
    %1 = math.tanh %0 : f32
    return %1 : f32
  }
}
