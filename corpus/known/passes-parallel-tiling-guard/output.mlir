module {
  func.func @f(%arg0: memref<8x8xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index) {
    %c8 = arith.constant 8 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %0 = arith.muli %arg4, %c1 : index
    %1 = arith.muli %arg2, %c4 : index
    scf.parallel (%arg5, %arg6) = (%arg3, %arg4) to (%c8, %c8) step (%0, %1) {
      scf.parallel (%arg7, %arg8) = (%c0, %c0) to (%0, %1) step (%arg4, %arg2) {
        %2 = arith.addi %arg7, %arg5 : index
        %3 = arith.addi %arg8, %arg6 : index
        %true = arith.constant true
        %4 = arith.muli %arg7, %arg4 : index
        %5 = arith.addi %4, %arg5 : index
        %6 = arith.cmpi ult, %5, %c8 : index
        %7 = arith.andi %true, %6 : i1
        %8 = arith.muli %arg8, %arg2 : index
        %9 = arith.addi %8, %arg6 : index
        %10 = arith.cmpi ult, %9, %c8 : index
        %11 = arith.andi %7, %10 : i1
        scf.if %11 {
          memref.store %arg1, %arg0[%2, %3] : memref<8x8xi8>
        }
        scf.reduce 
      }
      scf.reduce 
    }
    return
  }
}
