func.func @f(%a: complex<f32>) -> complex<f32> {
  %zero = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %0 = complex.sub %a, %zero : complex<f32>
  return %0 : complex<f32>
}
