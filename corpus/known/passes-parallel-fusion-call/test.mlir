// RUN: mlir-opt %s --scf-parallel-loop-fusion | FileCheck %s

// @last reads what another iteration of the first loop stores, so the loops must
// not be fused.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG1:.+]]: memref<2xi8>, %[[ARG2:.+]]: memref<2xi8>, %[[ARG3:.+]]: i8) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C2:.+]] = arith.constant 2 : index
//   CHECK-NEXT:   scf.parallel (%[[ARG5:.+]]) = (%[[C0]]) to (%[[C2]]) step (%[[C1]]) {
//   CHECK-NEXT:     memref.store %[[ARG3]], %[[ARG1]][%[[ARG5]]] : memref<2xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   scf.parallel (%[[ARG4:.+]]) = (%[[C0]]) to (%[[C2]]) step (%[[C1]]) {
//   CHECK-NEXT:     %[[CALL:.+]] = func.call @last(%[[ARG1]]) : (memref<2xi8>) -> i8
//   CHECK-NEXT:     memref.store %[[CALL]], %[[ARG2]][%[[ARG4]]] : memref<2xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
//  CHECK-LABEL: func.func private @last(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2xi8>) -> i8 {
//   CHECK-NEXT:   %[[C1_2:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[LOAD:.+]] = memref.load %[[ARG0]][%[[C1_2]]] : memref<2xi8>
//   CHECK-NEXT:   return %[[LOAD]] : i8
//   CHECK-NEXT: }
func.func @f(%from: memref<2xi8>, %to: memref<2xi8>, %x: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %x, %from[%i] : memref<2xi8>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %0 = func.call @last(%from) : (memref<2xi8>) -> i8
    memref.store %0, %to[%i] : memref<2xi8>
  }
  return
}
func.func private @last(%m: memref<2xi8>) -> i8 {
  %c1 = arith.constant 1 : index
  %0 = memref.load %m[%c1] : memref<2xi8>
  return %0 : i8
}
