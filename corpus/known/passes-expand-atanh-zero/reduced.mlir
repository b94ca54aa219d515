module {
  func.func @f() -> f32 {
    %cst = arith.constant -0.000000e+00 : f32
    %0 = math.asin %cst : f32
    %1 = math.atanh %0 : f32
    return %1 : f32
  }
}
