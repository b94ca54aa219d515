module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1, %arg2: !fir.type<t{a:i32}>) {
    fir.store %arg2 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    return
  ^bb2:  // pred: ^bb0
    %1 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
