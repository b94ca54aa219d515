module {
  func.func private @more() -> i1
  func.func private @use(i8, i8)
  func.func @f(%arg0: i8, %arg1: i8) {
    scf.while : () -> () {
      %0 = func.call @more() : () -> i1
      scf.condition(%0)
    } do {
      func.call @use(%arg0, %arg0) : (i8, i8) -> ()
      scf.yield
    }
    return
  }
}
