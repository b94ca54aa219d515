module {
  func.func @f() {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4611686018427387904 = arith.constant 4611686018427387904 : index
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = arith.muli %c4611686018427387904, %c2 : index
    scf.parallel (%arg0) = (%c0) to (%c1) step (%0) {
      scf.parallel (%arg1) = (%c0_0) to (%0) step (%c4611686018427387904) {
        %1 = arith.addi %arg1, %arg0 : index
        %true = arith.constant true
        %2 = arith.muli %arg1, %c4611686018427387904 : index
        %3 = arith.addi %2, %arg0 : index
        %4 = arith.cmpi ult, %3, %c1 : index
        %5 = arith.andi %true, %4 : i1
        scf.if %5 {
        }
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}
