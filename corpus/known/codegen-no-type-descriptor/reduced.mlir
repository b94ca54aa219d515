module {
  func.func @f(%arg0: !fir.ref<!fir.box<!fir.type<t{a:i32}>>>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    %0 = fir.embox %arg1 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.box<!fir.type<t{a:i32}>>
    fir.store %0 to %arg0 : !fir.ref<!fir.box<!fir.type<t{a:i32}>>>
    return
  }
}
