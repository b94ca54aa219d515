func.func @f(%x: f16) -> f16 {
  %0 = fir.convert %x : (f16) -> bf16
  %1 = fir.convert %0 : (bf16) -> f16
  return %1 : f16
}
