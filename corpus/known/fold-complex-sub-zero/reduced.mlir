module {
  func.func @f() -> complex<f32> {
    %cst = complex.constant [-0.000000e+00 : f32, 1.17549435E-38 : f32] : complex<f32>
    %cst_0 = complex.constant [-0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %0 = complex.sub %cst, %cst_0 : complex<f32>
    return %0 : complex<f32>
  }
}
