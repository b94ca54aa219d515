module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    fir.copy %arg1 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
