// RUN: mlir-opt %s --sccp | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: i32, %[[ARG2:.+]]: i32) -> i32 {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C0_I32:.+]] = arith.constant 0 : i32
//   CHECK-NEXT:   %[[FROM_ELEMENTS:.+]] = vector.from_elements %[[ARG1]], %[[ARG2]] : vector<2xi32>
//   CHECK-NEXT:   %[[FOR:.+]]:2 = scf.for %[[ARG3:.+]] = %[[C0]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG4:.+]] = %[[C0]], %[[ARG5:.+]] = %[[C0_I32]]) -> (index, i32) {
//   CHECK-NEXT:     %[[EXTRACT:.+]] = vector.extract %[[FROM_ELEMENTS]][%[[ARG4]]] : i32 from vector<2xi32>
//   CHECK-NEXT:     scf.yield %[[C1]], %[[EXTRACT]] : index, i32
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]]#1 : i32
//   CHECK-NEXT: }
func.func @f(%n: index, %a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0 : i32
  %v = vector.from_elements %a, %b : vector<2xi32>
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %c0, %last = %z) -> (index, i32) {
    %e = vector.extract %v[%x] : i32 from vector<2xi32>
    scf.yield %c1, %e : index, i32
  }
  return %r#1 : i32
}
