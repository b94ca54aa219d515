// RUN: mlir-opt %s --scf-for-loop-peeling=peel-front | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 0
//      %arg2 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<1xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   scf.for %[[ARG3:.+]] = %[[C0]] to %[[ARG2]] step %[[C1]] {
//   CHECK-NEXT:     memref.store %[[ARG1]], %[[ARG0]][%[[C0]]] : memref<1xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<1xi8>, %value: i8, %ub: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %ub step %c1 {
    memref.store %value, %m[%c0] : memref<1xi8>
  }
  return
}
