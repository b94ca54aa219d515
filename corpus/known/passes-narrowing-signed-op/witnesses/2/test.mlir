// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s

// This was miscompiled. In @f: result: expected 15, got 3

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> i16 {
//    CHECK-DAG:   %[[C0_I16:.+]] = arith.constant 0 : i16
//    CHECK-DAG:   %[[CM1_I16:.+]] = arith.constant -1 : i16
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[C0_I16]], %[[CM1_I16]] : i16
//   CHECK-NEXT:   %[[C21_I16:.+]] = arith.constant 21 : i16
//   CHECK-NEXT:   %[[REMUI:.+]] = arith.remui %[[ADDI]], %[[C21_I16]] : i16
//   CHECK-NEXT:   return %[[REMUI]] : i16
//   CHECK-NEXT: }
func.func @f() -> i16 {
  %c0_i16 = arith.constant 0 : i16
  %c-1_i16 = arith.constant -1 : i16
  %0 = arith.addi %c0_i16, %c-1_i16 : i16
  %c21_i16 = arith.constant 21 : i16
  %1 = arith.remui %0, %c21_i16 : i16
  return %1 : i16
}
