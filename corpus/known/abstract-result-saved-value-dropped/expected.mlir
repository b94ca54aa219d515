module {
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    fir.copy %arg0 to %arg1 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
