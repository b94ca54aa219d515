// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// The ceiling of -0.5 is -0.

// CHECK-LABEL: func.func @caller(
//  CHECK-NEXT:   %[[R:.+]] = arith.constant -0.000000e+00 : f32
//  CHECK-NEXT:   return %[[R]] : f32
func.func private @f(%x: f32) -> f32 {
  %0 = math.ceil %x : f32
  return %0 : f32
}
func.func @caller() -> f32 {
  %x = arith.constant -0.5 : f32
  %0 = call @f(%x) : (f32) -> f32
  return %0 : f32
}
