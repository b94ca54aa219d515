// RUN: mlir-opt %s --scf-parallel-loop-fusion | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 3
//      %arg2 = 4

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<3xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C2:.+]] = arith.constant 2 : index
//   CHECK-NEXT:   scf.parallel (%[[ARG4:.+]]) = (%[[C0]]) to (%[[C2]]) step (%[[C1]]) {
//   CHECK-NEXT:     memref.store %[[ARG1]], %[[ARG0]][%[[ARG4]]] : memref<3xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   scf.parallel (%[[ARG3:.+]]) = (%[[C0]]) to (%[[C2]]) step (%[[C1]]) {
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[ARG3]], %[[C1]] : index
//   CHECK-NEXT:     memref.store %[[ARG2]], %[[ARG0]][%[[ADDI]]] : memref<3xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<3xi8>, %first: i8, %second: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %first, %m[%i] : memref<3xi8>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %next = arith.addi %i, %c1 : index
    memref.store %second, %m[%next] : memref<3xi8>
  }
  return
}
