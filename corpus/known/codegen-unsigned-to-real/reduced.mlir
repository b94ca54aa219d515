func.func @f0(%arg0: ui8) -> f32 {
  %0 = fir.convert %arg0 : (ui8) -> f32
  return %0 : f32
}
