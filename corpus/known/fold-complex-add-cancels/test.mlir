// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [26969.8379, 31076.3398]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: complex<f32>, %[[ARG1:.+]]: complex<f32>) -> complex<f32> {
//   CHECK-NEXT:   %[[SUB:.+]] = complex.sub %[[ARG1]], %[[ARG0]] : complex<f32>
//   CHECK-NEXT:   %[[ADD:.+]] = complex.add %[[SUB]], %[[ARG0]] : complex<f32>
//   CHECK-NEXT:   return %[[ADD]] : complex<f32>
//   CHECK-NEXT: }
func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
  %0 = complex.sub %arg1, %arg0 : complex<f32>
  %1 = complex.add %0, %arg0 : complex<f32>
  return %1 : complex<f32>
}
