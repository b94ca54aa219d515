module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
    %0 = complex.sub %arg1, %arg0 : complex<f32>
    %1 = complex.add %0, %arg0 : complex<f32>
    return %1 : complex<f32>
  }
}
