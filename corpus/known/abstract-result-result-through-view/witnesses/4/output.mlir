module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.type<t{a:i32}>) {
    %0 = fir.allocmem !fir.type<t{a:i32}>
    fir.store %arg1 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    %1 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    %2 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
    fir.freemem %2 : !fir.heap<!fir.type<t{a:i32}>>
    return
  }
}
