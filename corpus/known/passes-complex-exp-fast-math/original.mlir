module {
  func.func @f0(%arg0: f32) -> complex<f32> {
    %0 = complex.create %arg0, %arg0 : complex<f32>
    return %0 : complex<f32>
  }
  func.func @f1(%arg0: complex<f32>) -> (complex<f32>, complex<f32>, complex<f32>) {
    %cst = complex.constant [-0.000000e+00 : f32, 1.275000e+02 : f32] : complex<f32>
    %0 = complex.sub %cst, %arg0 : complex<f32>
    %1 = complex.sub %0, %0 : complex<f32>
    %2 = complex.sin %1 : complex<f32>
    %3 = complex.exp %2 fastmath<fast> : complex<f32>
    %cst_0 = complex.constant [1.401300e-45 : f32, 3.40282347E+38 : f32] : complex<f32>
    %4 = complex.add %cst_0, %cst_0 : complex<f32>
    %cst_1 = complex.constant [0.000000e+00 : f32, -1.000000e+10 : f32] : complex<f32>
    %5 = complex.sub %cst_1, %4 fastmath<fast> : complex<f32>
    %cst_2 = complex.constant [-0.000000e+00 : f32, -1.000000e+10 : f32] : complex<f32>
    %6 = complex.add %5, %cst_2 fastmath<contract> : complex<f32>
    return %1, %3, %6 : complex<f32>, complex<f32>, complex<f32>
  }
}
