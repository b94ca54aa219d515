module {
  func.func @f(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
    %c1 = arith.constant 1 : index
    %0 = arith.remsi %arg1, %arg2 : i8
    %1 = fir.do_loop %arg3 = %c1 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i8) {
      fir.result %0 : i8
    }
    return %1 : i8
  }
}
