module {
  func.func private @f(f64, f64, !fir.ref<f32> {fir.target})
}
