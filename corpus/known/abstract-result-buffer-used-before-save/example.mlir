!t = !fir.type<t{a:i32}>
func.func private @f() -> !t
func.func @g(%buffer: !fir.ref<!t>) -> i32 {
  %a = fir.coordinate_of %buffer, a : (!fir.ref<!t>) -> !fir.ref<i32>
  %0 = fir.call @f() : () -> !t
  %old = fir.load %a : !fir.ref<i32>
  fir.save_result %0 to %buffer : !t, !fir.ref<!t>
  return %old : i32
}
