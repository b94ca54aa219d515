module {
  func.func private @f(complex<f64>, !fir.ref<f32> {fir.target})
}
