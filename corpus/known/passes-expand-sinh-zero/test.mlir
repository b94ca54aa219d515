// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected -0, got 0
// with %arg0 = -1.40129846E-45

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[ROUNDEVEN:.+]] = math.roundeven %[[ARG0]] : f32
//   CHECK-NEXT:   %[[SINH:.+]] = math.sinh %[[ROUNDEVEN]] : f32
//   CHECK-NEXT:   return %[[SINH]] : f32
//   CHECK-NEXT: }
func.func @f(%arg0: f32) -> f32 {
  %0 = math.roundeven %arg0 : f32
  %1 = math.sinh %0 : f32
  return %1 : f32
}
