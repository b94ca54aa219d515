// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[RESULT:.+]] = arith.constant -0.000000e+00 : f32
//  CHECK-NEXT:   return %[[RESULT]] : f32
func.func private @tanh(%x: f32) -> f32 {
  %0 = math.tanh %x : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %x = arith.constant -0.0 : f32
  %0 = call @tanh(%x) : (f32) -> f32
  return %0 : f32
}
