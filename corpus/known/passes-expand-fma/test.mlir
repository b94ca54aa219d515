// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// The output should behave as the input does.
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
