// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The first op rounds, so without fast-math the second does not undo it.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[A:.+]]: complex<f32>, %[[B:.+]]: complex<f32>)
//       CHECK:   %[[ADD:.+]] = complex.add %[[A]], %[[B]]
//       CHECK:   %[[SUB:.+]] = complex.sub %[[ADD]], %[[B]]
//       CHECK:   return %[[SUB]]
func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.add %a, %b : complex<f32>
  %1 = complex.sub %0, %b : complex<f32>
  return %1 : complex<f32>
}
