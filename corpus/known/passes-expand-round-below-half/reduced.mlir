module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.round %arg0 fastmath<fast> : f32
    return %0 : f32
  }
}
