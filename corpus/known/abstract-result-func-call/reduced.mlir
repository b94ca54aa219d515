module {
  func.func @f(%arg0: !fir.ref<i32>, %arg1: i32) -> !fir.type<t{a:i32}> {
    %0 = fir.alloca !fir.type<t{a:i32}>
    %false = arith.constant false
    cf.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = call @f(%arg0, %arg1) : (!fir.ref<i32>, i32) -> !fir.type<t{a:i32}>
    fir.save_result %1 to %0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
    %2 = fir.zero_bits !fir.type<t{a:i32}>
    return %2 : !fir.type<t{a:i32}>
  ^bb2:  // pred: ^bb0
    %3 = fir.zero_bits !fir.type<t{a:i32}>
    return %3 : !fir.type<t{a:i32}>
  }
}
