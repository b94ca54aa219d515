func.func private @use(index)
func.func @f(%step: index) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  fir.do_loop %i = %c1 to %c3 step %step {
    func.call @use(%i) : (index) -> ()
  }
  return
}
