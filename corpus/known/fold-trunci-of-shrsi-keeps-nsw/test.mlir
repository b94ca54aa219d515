// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i16) -> i8 {
//   CHECK-NEXT:   %[[C8_I16:.+]] = arith.constant 8 : i16
//   CHECK-NEXT:   %[[SHRSI:.+]] = arith.shrsi %[[ARG0]], %[[C8_I16]] : i16
//   CHECK-NEXT:   %[[TRUNCI:.+]] = arith.trunci %[[SHRSI]] overflow<nsw> : i16 to i8
//   CHECK-NEXT:   return %[[TRUNCI]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i16) -> i8 {
  %c8_i16 = arith.constant 8 : i16
  %0 = arith.shrsi %arg0, %c8_i16 : i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
