// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: complex<f32>) -> complex<f32> {
//   CHECK-NEXT:   %[[EXP:.+]] = complex.exp %[[ARG0]] : complex<f32>
//   CHECK-NEXT:   %[[LOG:.+]] = complex.log %[[EXP]] : complex<f32>
//   CHECK-NEXT:   return %[[LOG]] : complex<f32>
//   CHECK-NEXT: }
func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.exp %arg0 : complex<f32>
  %1 = complex.log %0 : complex<f32>
  return %1 : complex<f32>
}
