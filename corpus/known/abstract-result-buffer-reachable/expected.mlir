module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    %0 = fir.zero_bits !fir.type<t{a:i32}>
    fir.store %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    %1 = fir.load %arg1 : !fir.ref<!fir.type<t{a:i32}>>
    fir.store %1 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    return
  }
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
    %0 = fir.alloca !fir.type<t{a:i32}>
    fir.call @f(%0, %arg0) : (!fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>) -> ()
    fir.copy %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
