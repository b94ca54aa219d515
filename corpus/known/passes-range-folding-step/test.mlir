// RUN: mlir-opt %s --scf-for-loop-range-folding | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<index>) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C2:.+]] = arith.constant 2 : index
//    CHECK-DAG:   %[[CM1:.+]] = arith.constant -1 : index
//   CHECK-NEXT:   scf.for %[[ARG1:.+]] = %[[C0]] to %[[C2]] step %[[C1]] {
//   CHECK-NEXT:     %[[MULI:.+]] = arith.muli %[[ARG1]], %[[CM1]] : index
//   CHECK-NEXT:     memref.store %[[MULI]], %[[ARG0]][] : memref<index>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<index>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c-1 = arith.constant -1 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %0 = arith.muli %i, %c-1 : index
    memref.store %0, %m[] : memref<index>
  }
  return
}
