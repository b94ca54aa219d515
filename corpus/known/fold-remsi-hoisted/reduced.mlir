module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: index, %arg3: index, %arg4: index) {
    fir.do_loop %arg5 = %arg4 to %arg2 step %arg3 {
      %0 = arith.remsi %arg0, %arg1 : i1
    }
    return
  }
}
