// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected 2, got 1
// with %arg0 = 1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i3) -> i3 {
//   CHECK-NEXT:   %[[CTLZ:.+]] = math.ctlz %[[ARG0]] : i3
//   CHECK-NEXT:   return %[[CTLZ]] : i3
//   CHECK-NEXT: }
func.func @f(%arg0: i3) -> i3 {
  %0 = math.ctlz %arg0 : i3
  return %0 : i3
}
