module {
  func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    fir.store %arg0 to %arg1 : !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
