// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8,16,32 | FileCheck %s

// This was miscompiled. In @f: result: expected 156, got poison
// with %arg0 = 3805

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i16) -> i16 {
//   CHECK-NEXT:   %[[C78_I16:.+]] = arith.constant 78 : i16
//   CHECK-NEXT:   %[[MINUI:.+]] = arith.minui %[[ARG0]], %[[C78_I16]] : i16
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[MINUI]], %[[MINUI]] overflow<nsw> : i16
//   CHECK-NEXT:   return %[[ADDI]] : i16
//   CHECK-NEXT: }
func.func @f(%arg0: i16) -> i16 {
  %c78_i16 = arith.constant 78 : i16
  %0 = arith.minui %arg0, %c78_i16 : i16
  %1 = arith.addi %0, %0 overflow<nsw> : i16
  return %1 : i16
}
