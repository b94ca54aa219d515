module {
  func.func @f(%arg0: memref<3xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %c0_0 = arith.constant 0 : index
    %c3_1 = arith.constant 3 : index
    %0 = arith.muli %c2, %c3_1 : index
    scf.parallel (%arg2) = (%c0) to (%c3) step (%0) {
      scf.parallel (%arg3) = (%c0_0) to (%0) step (%c2) {
        %1 = arith.addi %arg3, %arg2 : index
        %true = arith.constant true
        %2 = arith.muli %arg3, %c2 : index
        %3 = arith.addi %2, %arg2 : index
        %4 = arith.cmpi ult, %3, %c3 : index
        %5 = arith.andi %true, %4 : i1
        scf.if %5 {
          memref.store %arg1, %arg0[%1] : memref<3xi8>
        }
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}
