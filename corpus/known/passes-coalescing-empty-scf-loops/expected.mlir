module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    scf.for %arg3 = %arg0 to %arg2 step %arg1 {
      scf.for %arg4 = %arg0 to %arg2 step %arg1 {
      }
    }
    return
  }
}
