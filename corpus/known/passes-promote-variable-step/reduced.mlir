module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    fir.do_loop %arg3 = %arg0 to %arg1 step %arg2 {
    }
    return
  }
}
