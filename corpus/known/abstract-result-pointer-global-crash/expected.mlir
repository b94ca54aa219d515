module {
  fir.global @f : !fir.ptr<f32>
}
