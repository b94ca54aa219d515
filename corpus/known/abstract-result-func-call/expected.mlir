module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
    %0 = fir.alloca !fir.type<t{a:i32}>
    call @f(%0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    fir.copy %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
