module {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %0 = complex.sub %arg0, %arg0 : complex<f32>
    %1 = complex.exp %0 fastmath<fast> : complex<f32>
    return %1 : complex<f32>
  }
}
