func.func @f(%callee: () -> complex<f32>) {
  %0 = fir.call %callee() : () -> complex<f32>
  return
}
