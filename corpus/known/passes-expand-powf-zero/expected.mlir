module {
  func.func @f() -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    return %cst : f32
  }
}
