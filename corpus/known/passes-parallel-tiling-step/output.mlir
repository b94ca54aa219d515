module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = arith.muli %arg2, %c2 : index
    scf.parallel (%arg4) = (%arg0) to (%arg3) step (%0) {
      scf.parallel (%arg5) = (%c0) to (%0) step (%arg2) {
        %1 = arith.addi %arg5, %arg4 : index
        %true = arith.constant true
        %2 = arith.muli %arg5, %arg2 : index
        %3 = arith.addi %2, %arg4 : index
        %4 = arith.cmpi ult, %3, %arg3 : index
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
