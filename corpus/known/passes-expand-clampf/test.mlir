// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// Clamping 2 to [3, 7] gives 3.

// CHECK-LABEL: func.func @main(
//       CHECK:   %[[MIN:.+]] = arith.constant 3.000000e+00 : f32
//       CHECK:   return %[[MIN]] : f32
func.func @f(%value: f32, %min: f32, %max: f32) -> f32 {
  %0 = math.clampf %value to [%min, %max] : f32
  return %0 : f32
}
func.func @main() -> f32 {
  %value = arith.constant 2.0 : f32
  %min = arith.constant 3.0 : f32
  %max = arith.constant 7.0 : f32
  %0 = call @f(%value, %min, %max) : (f32, f32, f32) -> f32
  return %0 : f32
}
