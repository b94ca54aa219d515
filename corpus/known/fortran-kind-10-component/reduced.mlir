func.func @f0(%arg0: !fir.ref<!fir.type<t{a:f80,b:i32}>>, %arg1: !fir.ref<!fir.type<t{a:f80,b:i32}>>) {
  fir.copy %arg1 to %arg0 : !fir.ref<!fir.type<t{a:f80,b:i32}>>, !fir.ref<!fir.type<t{a:f80,b:i32}>>
  return
}
