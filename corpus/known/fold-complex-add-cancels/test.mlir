// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The first op rounds, so without fast-math the second does not undo it.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[A:.+]]: complex<f32>, %[[B:.+]]: complex<f32>)
//       CHECK:   %[[SUB:.+]] = complex.sub %[[A]], %[[B]]
//       CHECK:   %[[ADD:.+]] = complex.add %[[SUB]], %[[B]]
//       CHECK:   return %[[ADD]]
func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.sub %a, %b : complex<f32>
  %1 = complex.add %0, %b : complex<f32>
  return %1 : complex<f32>
}
