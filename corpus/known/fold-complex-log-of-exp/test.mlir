// RUN: mlir-opt %s --canonicalize | FileCheck %s

// log(exp(z)) is not z if the imaginary part of z is outside [-pi, pi].

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[Z:.+]]: complex<f32>)
//       CHECK:   %[[EXP:.+]] = complex.exp %[[Z]]
//       CHECK:   %[[LOG:.+]] = complex.log %[[EXP]]
//       CHECK:   return %[[LOG]]
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.exp %z : complex<f32>
  %1 = complex.log %0 : complex<f32>
  return %1 : complex<f32>
}
