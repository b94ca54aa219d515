func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}> {
  %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
  return %0 : !fir.type<t{a:i32}>
}
