module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.type<t{a:i32}>) {
    %0 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<!fir.type<t{a:i32}>>
    fir.store %arg1 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
