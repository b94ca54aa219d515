module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
    scf.parallel (%arg4) = (%arg0) to (%arg3) step (%arg2) {
      scf.reduce 
    }
    return
  }
}
