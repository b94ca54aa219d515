// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected 18.4891987, got 18.4891968
// with %arg0 = 10.5378485
//      %arg1 = 1.87250996
//      %arg2 = -1.24302793

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f32, %[[ARG1:.+]]: f32, %[[ARG2:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[FMA:.+]] = math.fma %[[ARG0]], %[[ARG1]], %[[ARG2]] : f32
//   CHECK-NEXT:   return %[[FMA]] : f32
//   CHECK-NEXT: }
func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.fma %a, %b, %c : f32
  return %0 : f32
}
