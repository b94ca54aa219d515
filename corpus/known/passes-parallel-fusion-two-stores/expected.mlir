module {
  func.func @f(%arg0: index, %arg1: memref<7xi8> {llvm.noalias}, %arg2: memref<7xi8> {llvm.noalias}, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: index, %arg7: i8, %arg8: i8, %arg9: memref<6xi8>, %arg10: index, %arg11: index) {
    %c6 = arith.constant 6 : index
    memref.store %arg5, %arg9[%arg10] : memref<6xi8>
    scf.parallel (%arg12) = (%arg10) to (%c6) step (%arg11) {
      memref.store %arg4, %arg2[%arg12] : memref<7xi8>
      scf.reduce 
    }
    scf.parallel (%arg12) = (%arg10) to (%c6) step (%arg11) {
      %0 = arith.addi %arg12, %arg6 : index
      memref.store %arg7, %arg2[%0] : memref<7xi8>
      scf.reduce 
    }
    return
  }
}
