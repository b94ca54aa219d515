// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: complex<f32>) -> complex<f32> {
//   CHECK-NEXT:   %[[CST:.+]] = complex.constant [-0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
//   CHECK-NEXT:   %[[SUB:.+]] = complex.sub %[[ARG0]], %[[CST]] : complex<f32>
//   CHECK-NEXT:   return %[[SUB]] : complex<f32>
//   CHECK-NEXT: }
func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %cst = complex.constant [-0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
  %0 = complex.sub %arg0, %cst : complex<f32>
  return %0 : complex<f32>
}
