func.func @f(%x: i32) -> f32 {
  %a = fir.alloca i32
  %p = fir.convert %a : (!fir.ref<i32>) -> !fir.ref<f32>
  fir.store %x to %a : !fir.ref<i32>
  %0 = fir.load %p : !fir.ref<f32>
  return %0 : f32
}
