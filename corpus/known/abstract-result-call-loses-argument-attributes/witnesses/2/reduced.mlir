func.func private @f() -> !fir.box<i32> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
func.func @g(%arg0: !fir.ref<!fir.box<i32>>) {
  %0 = fir.call @f() proc_attrs<bind_c> : () -> !fir.box<i32>
  fir.save_result %0 to %arg0 : !fir.box<i32>, !fir.ref<!fir.box<i32>>
  return
}
