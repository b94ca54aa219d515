// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// The expansion of atanh keeps the sign of a zero.

// CHECK-LABEL: func.func @atanh_of_negative_zero(
//       CHECK:   %[[ZERO:.+]] = arith.constant -0.000000e+00 : f32
//       CHECK:   return %[[ZERO]] : f32
func.func private @atanh(%x: f32) -> f32 {
  %0 = math.atanh %x : f32
  return %0 : f32
}
func.func @atanh_of_negative_zero() -> f32 {
  %zero = arith.constant -0.0 : f32
  %0 = call @atanh(%zero) : (f32) -> f32
  return %0 : f32
}
