module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
