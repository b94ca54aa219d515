// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// The greatest f32 below one half rounds to zero.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[ZERO:.+]] = arith.constant 0.000000e+00 : f32
//  CHECK-NEXT:   return %[[ZERO]] : f32
func.func private @round(%x: f32) -> f32 {
  %0 = math.round %x : f32
  return %0 : f32
}
func.func @f() -> f32 {
  %x = arith.constant 0.49999997 : f32
  %0 = call @round(%x) : (f32) -> f32
  return %0 : f32
}
