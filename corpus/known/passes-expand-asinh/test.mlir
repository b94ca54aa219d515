// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// asinh(-10000) is about -9.9035.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[RESULT:.+]] = arith.constant -9.903{{[0-9]*(e\+00)?}} : f32
//  CHECK-NEXT:   return %[[RESULT]] : f32
func.func private @asinh(%x: f32) -> f32 {
  %0 = math.asinh %x : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %x = arith.constant -10000.0 : f32
  %0 = call @asinh(%x) : (f32) -> f32
  return %0 : f32
}
