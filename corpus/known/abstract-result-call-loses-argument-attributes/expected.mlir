module {
  func.func @g(%arg0: (i8) -> !fir.type<t{a:i32}>, %arg1: i8, %arg2: !fir.ref<!fir.type<t{a:i32}>>) {
    %0 = fir.alloca !fir.type<t{a:i32}>
    %1 = fir.convert %arg0 : ((i8) -> !fir.type<t{a:i32}>) -> ((!fir.ref<!fir.type<t{a:i32}>>, i8) -> ())
    fir.call %1(%0, %arg1) : (!fir.ref<!fir.type<t{a:i32}>>, i8 {llvm.zeroext}) -> ()
    fir.copy %0 to %arg2 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    return
  }
}
