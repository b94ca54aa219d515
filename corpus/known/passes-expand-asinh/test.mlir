// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected -11.0218172, got -Inf
// with %arg0 = -30597.3789

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[ASINH:.+]] = math.asinh %[[ARG0]] : f32
//   CHECK-NEXT:   return %[[ASINH]] : f32
//   CHECK-NEXT: }
func.func @f(%arg0: f32) -> f32 {
  %0 = math.asinh %arg0 : f32
  return %0 : f32
}
