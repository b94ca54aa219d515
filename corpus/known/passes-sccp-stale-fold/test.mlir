// RUN: mlir-opt %s --sccp | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: i32) -> i32 {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C0_I32:.+]] = arith.constant 0 : i32
//    CHECK-DAG:   %[[C1_I32:.+]] = arith.constant 1 : i32
//   CHECK-NEXT:   %[[FOR:.+]]:2 = scf.for %[[ARG2:.+]] = %[[C0]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG3:.+]] = %[[C0_I32]], %[[ARG4:.+]] = %[[C0_I32]]) -> (i32, i32) {
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[ARG3]], %[[ARG1]] : i32
//   CHECK-NEXT:     %[[SUBI:.+]] = arith.subi %[[ADDI]], %[[ARG1]] : i32
//   CHECK-NEXT:     scf.yield %[[C1_I32]], %[[SUBI]] : i32, i32
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]]#1 : i32
//   CHECK-NEXT: }
func.func @f(%n: index, %y: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %r:2 = scf.for %i = %c0 to %n step %c1 iter_args(%x = %zero, %last = %zero) -> (i32, i32) {
    %sum = arith.addi %x, %y : i32
    %same = arith.subi %sum, %y : i32
    scf.yield %one, %same : i32, i32
  }
  return %r#1 : i32
}
