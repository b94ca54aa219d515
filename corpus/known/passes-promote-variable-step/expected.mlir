module {
  func.func private @use(index)
  func.func @f(%arg0: index) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    fir.do_loop %arg1 = %c1 to %c3 step %arg0 {
      func.call @use(%arg1) : (index) -> ()
    }
    return
  }
}
