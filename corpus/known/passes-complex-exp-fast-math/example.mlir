func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.exp %z fastmath<ninf> : complex<f32>
  return %0 : complex<f32>
}
