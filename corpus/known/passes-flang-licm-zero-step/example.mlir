func.func @f(%n: index, %step: index) -> index {
  %c1 = arith.constant 1 : index
  %r = fir.do_loop %i = %c1 to %n step %c1 iter_args(%a = %c1) -> (index) {
    %last = fir.do_loop %j = %c1 to %n step %step iter_args(%b = %c1) -> (index) {
      fir.result %j : index
    }
    fir.result %last : index
  }
  return %r : index
}
