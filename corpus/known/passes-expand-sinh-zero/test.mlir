// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// The expansion of sinh keeps the sign of a zero.

// CHECK-LABEL: func.func @sinh_of_negative_zero(
//       CHECK:   %[[ZERO:.+]] = arith.constant -0.000000e+00 : f32
//       CHECK:   return %[[ZERO]] : f32
func.func private @sinh(%x: f32) -> f32 {
  %0 = math.sinh %x : f32
  return %0 : f32
}
func.func @sinh_of_negative_zero() -> f32 {
  %zero = arith.constant -0.0 : f32
  %0 = call @sinh(%zero) : (f32) -> f32
  return %0 : f32
}
