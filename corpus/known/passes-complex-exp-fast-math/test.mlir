// RUN: mlir-opt %s --convert-complex-to-standard | FileCheck %s

// This was miscompiled. In @f: result.re: expected 1, got poison
// with %arg0 = [2, 7]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: complex<f32>) -> complex<f32> {
//   CHECK-NEXT:   %[[SUB:.+]] = complex.sub %[[ARG0]], %[[ARG0]] : complex<f32>
//   CHECK-NEXT:   %[[EXP:.+]] = complex.exp %[[SUB]] fastmath<fast> : complex<f32>
//   CHECK-NEXT:   return %[[EXP]] : complex<f32>
//   CHECK-NEXT: }
func.func @f(%arg0: complex<f32>) -> complex<f32> {
  %0 = complex.sub %arg0, %arg0 : complex<f32>
  %1 = complex.exp %0 fastmath<fast> : complex<f32>
  return %1 : complex<f32>
}
