module {
  func.func @f(%arg0: f128, %arg1: f128, %arg2: f128, %arg3: f128) -> f128 {
    %0 = math.roundeven %arg3 : f128
    return %0 : f128
  }
}
