// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected -0, got 0
// with %arg0 = -1.40129846E-45

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[CEIL:.+]] = math.ceil %[[ARG0]] : f32
//   CHECK-NEXT:   return %[[CEIL]] : f32
//   CHECK-NEXT: }
func.func @f(%arg0: f32) -> f32 {
  %0 = math.ceil %arg0 : f32
  return %0 : f32
}
