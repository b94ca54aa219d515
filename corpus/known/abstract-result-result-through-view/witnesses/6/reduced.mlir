func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: i1, %arg1: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.alloca !fir.type<t{a:i32}>
  %1 = fir.alloca !fir.type<t{a:i32}>
  fir.store %arg1 to %1 : !fir.ref<!fir.type<t{a:i32}>>
  %2 = fir.call @f() : () -> !fir.type<t{a:i32}>
  fir.save_result %2 to %0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  %3 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
  return %3 : !fir.type<t{a:i32}>
^bb2:  // pred: ^bb0
  %4 = fir.load %1 : !fir.ref<!fir.type<t{a:i32}>>
  return %4 : !fir.type<t{a:i32}>
}
