// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [-Inf, +Inf]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: complex<f32>, %[[ARG1:.+]]: complex<f32>) -> complex<f32> {
//   CHECK-NEXT:   %[[ADD:.+]] = complex.add %[[ARG0]], %[[ARG1]] : complex<f32>
//   CHECK-NEXT:   %[[SUB:.+]] = complex.sub %[[ADD]], %[[ARG1]] : complex<f32>
//   CHECK-NEXT:   return %[[SUB]] : complex<f32>
//   CHECK-NEXT: }
func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
  %0 = complex.add %arg0, %arg1 : complex<f32>
  %1 = complex.sub %0, %arg1 : complex<f32>
  return %1 : complex<f32>
}
