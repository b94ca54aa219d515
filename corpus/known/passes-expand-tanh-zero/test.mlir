// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// The expansion of tanh keeps the sign of a zero.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[ZERO:.+]] = arith.constant -0.000000e+00 : f32
//       CHECK:   return %[[ZERO]] : f32
func.func private @tanh(%x: f32) -> f32 {
  %0 = math.tanh %x : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %x = arith.constant -0.0 : f32
  %0 = call @tanh(%x) : (f32) -> f32
  return %0 : f32
}
