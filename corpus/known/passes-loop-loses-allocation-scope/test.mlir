// RUN: mlir-opt %s --scf-for-to-while | FileCheck %s

// This was miscompiled. In @f: the output's stack grows with each trip of a loop, and the input's does not
// with %arg0 = 1
//      %arg1 = 3

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: index) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   scf.for %[[ARG2:.+]] = %[[C0]] to %[[ARG1]] step %[[C1]] {
//   CHECK-NEXT:     %[[ALLOCA:.+]] = memref.alloca() : memref<1xi8>
//   CHECK-NEXT:     memref.store %[[ARG0]], %[[ALLOCA]][%[[C0]]] : memref<1xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %arg2 = %c0 to %arg1 step %c1 {
    %alloca = memref.alloca() : memref<1xi8>
    memref.store %arg0, %alloca[%c0] : memref<1xi8>
  }
  return
}
