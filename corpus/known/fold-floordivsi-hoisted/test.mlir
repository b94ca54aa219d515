// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// The divisor may be zero and the loop may not run, so the division stays in
// it.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) -> i8 {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[ARG3:.+]] = %[[C0]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG4:.+]] = %[[ARG1]]) -> (i8) {
//   CHECK-NEXT:     %[[FLOORDIVSI:.+]] = arith.floordivsi %[[ARG1]], %[[ARG2]] : i8
//   CHECK-NEXT:     scf.yield %[[FLOORDIVSI]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: i8, %arg2: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i8) {
    %1 = arith.floordivsi %arg1, %arg2 : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}
