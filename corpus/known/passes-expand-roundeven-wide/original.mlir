module {
  func.func @f0(%arg0: f128, %arg1: f128) -> f128 {
    %0 = arith.mulf %arg0, %arg1 : f128
    %1 = math.ceil %0 : f128
    %2 = math.roundeven %1 : f128
    return %2 : f128
  }
}
