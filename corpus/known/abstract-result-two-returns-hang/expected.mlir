module {
  func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return
  ^bb2:  // pred: ^bb0
    return
  }
}
