// RUN: mlir-opt %s --scf-parallel-loop-fusion | FileCheck %s

// This was miscompiled. In @f: *%arg2(6): expected 2, got 1
// with %arg0 = 1
//      %arg1 = [&[4, 4, 4, 4, 3, 2, 2], 0, 7, 1]
//      %arg2 = [&[2, 1, 2, 3, 4, 4, 2], 0, 7, 1]
//      %arg3 = 2
//      %arg4 = 1
//      %arg5 = 3
//      %arg6 = 1
//      %arg7 = 2
//      %arg8 = 2
//      %arg9 = %arg1
//      %arg10 = 4
//      %arg11 = 1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: memref<7xi8> {llvm.noalias}, %[[ARG2:.+]]: memref<7xi8> {llvm.noalias}, %[[ARG3:.+]]: i8, %[[ARG4:.+]]: i8, %[[ARG5:.+]]: i8, %[[ARG6:.+]]: index, %[[ARG7:.+]]: i8, %[[ARG8:.+]]: i8, %[[ARG9:.+]]: memref<6xi8>, %[[ARG10:.+]]: index, %[[ARG11:.+]]: index) {
//   CHECK-NEXT:   %[[C6:.+]] = arith.constant 6 : index
//   CHECK-NEXT:   memref.store %[[ARG5]], %[[ARG9]][%[[ARG10]]] : memref<6xi8>
//   CHECK-NEXT:   scf.parallel (%[[ARG13:.+]]) = (%[[ARG10]]) to (%[[C6]]) step (%[[ARG11]]) {
//   CHECK-NEXT:     memref.store %[[ARG4]], %[[ARG2]][%[[ARG13]]] : memref<7xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   scf.parallel (%[[ARG12:.+]]) = (%[[ARG10]]) to (%[[C6]]) step (%[[ARG11]]) {
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[ARG12]], %[[ARG6]] : index
//   CHECK-NEXT:     memref.store %[[ARG7]], %[[ARG2]][%[[ADDI]]] : memref<7xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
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
