// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected 405559904, got 405559872
// with %arg0 = -35
//      %arg1 = -15
//      %arg2 = 28966.0195
//      %arg3 = -58
//      %arg4 = -22262.6328
//      %arg5 = 22244.4805
//      %arg6 = 18230.9336

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: f32, %[[ARG3:.+]]: i8, %[[ARG4:.+]]: f32, %[[ARG5:.+]]: f32, %[[ARG6:.+]]: f32) -> f32 {
//   CHECK-NEXT:   %[[FMA:.+]] = math.fma %[[ARG6]], %[[ARG5]], %[[ARG5]] : f32
//   CHECK-NEXT:   return %[[FMA]] : f32
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8, %arg2: f32, %arg3: i8, %arg4: f32, %arg5: f32, %arg6: f32) -> f32 {
  %0 = math.fma %arg6, %arg5, %arg5 : f32
  return %0 : f32
}
