module {
  func.func @f() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4611686018427387904 = arith.constant 4611686018427387904 : index
    scf.parallel (%arg0) = (%c0) to (%c1) step (%c4611686018427387904) {
      scf.reduce 
    }
    return
  }
}
