module {
  func.func @f(%arg0: index) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    fir.do_loop %arg1 = %c0 to %c1 step %arg0 {
    }
    fir.do_loop %arg1 = %c1 to %c0 step %c1 {
    }
    return
  }
}
