module {
  func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
    return
  }
}
