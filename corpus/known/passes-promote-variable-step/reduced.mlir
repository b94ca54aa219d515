func.func @f(%one: i1) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %step = arith.select %one, %c1, %c2 : index
  fir.do_loop %i = %c1 to %c2 step %step {
    func.call @use(%i) : (index) -> ()
  }
  return
}
func.func private @use(index)
