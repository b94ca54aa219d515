module {
  func.func private @f(i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
  func.func @g(%arg0: i32) {
    %0 = fir.call @f(%arg0) : (i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
    return
  }
}
