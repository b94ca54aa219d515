module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %c1 = arith.constant 1 : index
    %0 = fir.do_loop %arg2 = %c1 to %arg0 step %c1 iter_args(%arg3 = %c1) -> (index) {
      %1 = fir.do_loop %arg4 = %c1 to %arg0 step %arg1 iter_args(%arg5 = %c1) -> (index) {
        fir.result %arg4 : index
      }
      fir.result %1 : index
    }
    return %0 : index
  }
}
