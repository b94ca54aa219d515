module {
  func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: i32) -> (!fir.type<t{a:i32}>, i32) {
    return %arg0, %arg1 : !fir.type<t{a:i32}>, i32
  }
}
