module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.type<t{a:i32}>) {
    fir.store %arg1 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    %0 = fir.volatile_cast %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<!fir.type<t{a:i32}>, volatile>
    %1 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>, volatile>
    return
  }
}
