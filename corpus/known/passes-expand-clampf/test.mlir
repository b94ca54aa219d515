// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected 3, got 7
// with %arg0 = 2
//      %arg1 = 3
//      %arg2 = 7
// this rests on a choice: math.clampf keeps a value in [min, max]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f32, %[[ARG1:.+]]: f32, %[[ARG2:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[CLAMPF:.+]] = math.clampf %[[ARG0]] to [%[[ARG1]], %[[ARG2]]] : f32
//   CHECK-NEXT:   return %[[CLAMPF]] : f32
//   CHECK-NEXT: }
func.func @f(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
  %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
  return %0 : f32
}
