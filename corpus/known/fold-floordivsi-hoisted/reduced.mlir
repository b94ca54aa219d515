module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: index, %arg4: index, %arg5: index) {
    %0 = fir.iterate_while (%arg6 = %arg5 to %arg4 step %arg3) and (%arg7 = %arg0) {
      %1 = arith.floordivsi %arg2, %arg1 : i1
      fir.result %arg7 : i1
    }
    return
  }
}
