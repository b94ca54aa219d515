func.func @f(%x: i32) -> i32 {
  %a = fir.alloca i32
  %p = fir.convert %a : (!fir.ref<i32>) -> !fir.ptr<i32>
  fir.store %x to %a : !fir.ref<i32>
  %0 = fir.load %p : !fir.ptr<i32>
  return %0 : i32
}
