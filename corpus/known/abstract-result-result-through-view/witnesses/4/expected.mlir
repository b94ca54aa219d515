module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.type<t{a:i32}>) {
    %0 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
    fir.store %arg1 to %0 : !fir.heap<!fir.type<t{a:i32}>>
    %1 = fir.convert %0 : (!fir.heap<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
    return
  }
}
