module {
  func.func @f(%arg0: f32) -> f32 {
    %0 = math.roundeven %arg0 : f32
    %1 = math.sinh %0 : f32
    return %1 : f32
  }
}
