func.func private @g()
func.func @f(%a: i1, %b: i1) {
  scf.if %a {
    fir.if %b {
      fir.call @g() : () -> ()
    }
  }
  return
}
