module {
  func.func @f(%arg0: i1) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = arith.select %arg0, %c1, %c2 : index
    fir.do_loop %arg1 = %c1 to %c2 step %0 {
      func.call @use(%arg1) : (index) -> ()
    }
    return
  }
  func.func private @use(index)
}
