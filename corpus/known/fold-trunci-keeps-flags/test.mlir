// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i32) -> i8 {
//   CHECK-NEXT:   %[[TRUNCI:.+]] = arith.trunci %[[ARG0]] : i32 to i16
//   CHECK-NEXT:   %[[TRUNCI_2:.+]] = arith.trunci %[[TRUNCI]] overflow<nsw> : i16 to i8
//   CHECK-NEXT:   return %[[TRUNCI_2]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i32) -> i8 {
  %0 = arith.trunci %arg0 : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
