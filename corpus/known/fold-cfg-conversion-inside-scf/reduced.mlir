func.func @f(%cond: i1, %n: index) {
  scf.if %cond {
    fir.do_loop %i = %n to %n step %n {
    }
  }
  return
}
