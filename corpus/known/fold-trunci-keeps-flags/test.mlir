// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Only the outer truncation has nsw, so the merged one must not have it.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[X:.+]]: i32)
//  CHECK-NEXT:   %[[RESULT:.+]] = arith.trunci %[[X]] : i32 to i8
//  CHECK-NEXT:   return %[[RESULT]] : i8
func.func @f(%arg0: i32) -> i8 {
  %0 = arith.trunci %arg0 : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}
