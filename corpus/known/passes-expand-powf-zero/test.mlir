// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// This was miscompiled. In @f: result: expected 1, got NaN

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> f32 {
//   CHECK-NEXT:   %[[CST:.+]] = arith.constant 0.000000e+00 : f32
//   CHECK-NEXT:   %[[MULF:.+]] = arith.mulf %[[CST]], %[[CST]] : f32
//   CHECK-NEXT:   %[[POWF:.+]] = math.powf %[[MULF]], %[[MULF]] : f32
//   CHECK-NEXT:   return %[[POWF]] : f32
//   CHECK-NEXT: }
func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = arith.mulf %cst, %cst : f32
  %1 = math.powf %0, %0 : f32
  return %1 : f32
}
