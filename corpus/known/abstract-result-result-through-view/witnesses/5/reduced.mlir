func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.alloca !fir.type<t{a:i32}>
  fir.store %arg1 to %0 : !fir.ref<!fir.type<t{a:i32}>>
  %1 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
  fir.store %arg0 to %0 : !fir.ref<!fir.type<t{a:i32}>>
  return %1 : !fir.type<t{a:i32}>
}
