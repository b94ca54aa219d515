func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
  fir.save_result %arg0 to %arg1 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}
