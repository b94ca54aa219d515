func.func @f(%u: ui8) -> f32 {
  %0 = fir.convert %u : (ui8) -> f32
  return %0 : f32
}
