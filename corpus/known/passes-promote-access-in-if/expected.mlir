module {
  func.func @f(%arg0: index, %arg1: !fir.ref<i8>, %arg2: i8) {
    %c1 = arith.constant 1 : index
    fir.do_loop %arg3 = %c1 to %arg0 step %c1 {
      %0 = arith.cmpi eq, %arg3, %c1 : index
      fir.if %0 {
        fir.store %arg2 to %arg1 : !fir.ref<i8>
      }
    }
    return
  }
}
