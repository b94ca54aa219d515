// RUN: mlir-opt %s --canonicalize | FileCheck %s

// -0.0 - (-0.0) is +0.0, so the subtraction cannot be dropped.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[A:.+]]: complex<f32>)
//       CHECK:   %[[SUB:.+]] = complex.sub %[[A]], %{{.+}}
//       CHECK:   return %[[SUB]]
func.func @f(%a: complex<f32>) -> complex<f32> {
  %zero = complex.constant [-0.0 : f32, -0.0 : f32] : complex<f32>
  %0 = complex.sub %a, %zero : complex<f32>
  return %0 : complex<f32>
}
