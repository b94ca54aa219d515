func.func @g(%p: () -> (), %n: i8) {
  %f = fir.convert %p : (() -> ()) -> ((i8) -> complex<f32>)
  %0 = fir.call %f(%n) : (i8 {llvm.signext}) -> complex<f32>
  return
}
