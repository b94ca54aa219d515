module {
  func.func @f0(%arg0: f32) -> f32 {
    %0 = math.ceil %arg0 : f32
    %1 = math.trunc %0 : f32
    %2 = math.round %1 : f32
    return %2 : f32
  }
  func.func @f1(%arg0: f128) -> f128 {
    %0 = math.ceil %arg0 : f128
    %1 = math.trunc %0 : f128
    %2 = math.ceil %1 : f128
    return %2 : f128
  }
}
