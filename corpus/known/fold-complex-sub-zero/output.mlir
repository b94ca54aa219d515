module {
  func.func @f() -> complex<f32> {
    %cst = complex.constant [-0.000000e+00 : f32, 1.17549435E-38 : f32] : complex<f32>
    return %cst : complex<f32>
  }
}
