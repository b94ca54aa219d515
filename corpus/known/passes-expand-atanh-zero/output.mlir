module {
  func.func @f() -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    return %cst : f32
  }
}
