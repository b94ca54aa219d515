// RUN: mlir-opt %s --arith-emulate-wide-int | FileCheck %s

// This was miscompiled. In @f: result: expected 0, got poison
// with %arg0 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[EXTUI:.+]] = arith.extui %[[ARG0]] : i8 to i64
//   CHECK-NEXT:   %[[SHRUI:.+]] = arith.shrui %[[EXTUI]], %[[EXTUI]] : i64
//   CHECK-NEXT:   %[[TRUNCI:.+]] = arith.trunci %[[SHRUI]] : i64 to i8
//   CHECK-NEXT:   return %[[TRUNCI]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8) -> i8 {
  %0 = arith.extui %arg0 : i8 to i64
  %1 = arith.shrui %0, %0 : i64
  %2 = arith.trunci %1 : i64 to i8
  return %2 : i8
}
