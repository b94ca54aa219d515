module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1) {
    %0 = fir.alloca !fir.type<t{a:i32}>
    fir.call @f(%0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    fir.if %arg1 {
      fir.copy %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    }
    return
  }
}
