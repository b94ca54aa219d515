// RUN: mlir-opt %s --math-expand-ops --canonicalize | FileCheck %s

// Zero to the power of zero is 1.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[ONE:.+]] = arith.constant 1.000000e+00 : f32
//       CHECK:   return %[[ONE]] : f32
func.func @f() -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = arith.mulf %cst, %cst : f32
  %1 = math.powf %0, %0 : f32
  return %1 : f32
}
