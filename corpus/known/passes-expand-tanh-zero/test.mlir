// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected -0, got 0
// with %arg0 = -1.40129846E-45

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[ROUND:.+]] = math.round %[[ARG0]] : f32
//   CHECK-NEXT:   %[[TANH:.+]] = math.tanh %[[ROUND]] : f32
//   CHECK-NEXT:   return %[[TANH]] : f32
//   CHECK-NEXT: }
func.func @f(%arg0: f32) -> f32 {
  %0 = math.round %arg0 : f32
  %1 = math.tanh %0 : f32
  return %1 : f32
}
