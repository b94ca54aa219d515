func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1) {
  %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
  fir.if %arg1 {
    fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  }
  return
}
