module {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %cst = complex.constant [-0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
    %0 = complex.sub %arg0, %cst : complex<f32>
    return %0 : complex<f32>
  }
}
