// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// Zero to the power of zero is 1, also if the exponent is not a constant.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[ONE:.+]] = arith.constant 1.000000e+00 : f32
//       CHECK:   return %[[ONE]] : f32
func.func private @pow(%a: f32, %b: f32) -> f32 {
  %0 = math.powf %a, %b : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = call @pow(%zero, %zero) : (f32, f32) -> f32
  return %0 : f32
}
