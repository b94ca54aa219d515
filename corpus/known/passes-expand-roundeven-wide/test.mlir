// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected 6, got 7
// with %arg0 = 2
//      %arg1 = 3
//      %arg2 = 7
//      %arg3 = 6.5

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f128, %[[ARG1:.+]]: f128, %[[ARG2:.+]]: f128, %[[ARG3:.+]]: f128) -> f128 {
//   CHECK-NEXT:   %[[ROUNDEVEN:.+]] = math.roundeven %[[ARG3]] : f128
//   CHECK-NEXT:   return %[[ROUNDEVEN]] : f128
//   CHECK-NEXT: }
func.func @f(%arg0: f128, %arg1: f128, %arg2: f128, %arg3: f128) -> f128 {
  %0 = math.roundeven %arg3 : f128
  return %0 : f128
}
