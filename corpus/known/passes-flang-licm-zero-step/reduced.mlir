func.func @f(%step: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %c0 step %c1 {
    fir.do_loop %j = %c0 to %c1 step %step {
    }
  }
  return
}
