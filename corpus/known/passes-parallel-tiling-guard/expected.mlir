module {
  func.func @f(%arg0: memref<3xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %0 = arith.muli %c2, %c3 : index
    scf.parallel (%arg2) = (%c0) to (%c3) step (%0) {
      scf.parallel (%arg3) = (%c0) to (%0) step (%c2) {
        %1 = arith.addi %arg3, %arg2 : index
        %true = arith.constant true
        %2 = arith.cmpi ult, %1, %c3 : index
        %3 = arith.andi %true, %2 : i1
        scf.if %3 {
          memref.store %arg1, %arg0[%1] : memref<3xi8>
        }
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}
