// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected 93, got poison
// with %arg0 = -35

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i8 {
//    CHECK-DAG:   %[[C127_I8:.+]] = arith.constant 127 : i8
//    CHECK-DAG:   %[[C1_I8:.+]] = arith.constant 1 : i8
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[ARG0]], %[[C127_I8]] overflow<nsw> : i8
//   CHECK-NEXT:   %[[ADDI_2:.+]] = arith.addi %[[ADDI]], %[[C1_I8]] overflow<nsw> : i8
//   CHECK-NEXT:   return %[[ADDI_2]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.addi %arg0, %c127_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c1_i8 overflow<nsw> : i8
  return %1 : i8
}
