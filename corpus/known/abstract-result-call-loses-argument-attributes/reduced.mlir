func.func private @f(i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
func.func @g(%arg0: i32, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
  %0 = fir.call @f(%arg0) : (i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
  fir.save_result %0 to %arg1 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}
