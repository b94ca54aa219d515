// RUN: mlir-opt %s --convert-complex-to-standard | FileCheck %s

// A comparison with infinity must not have the ninf flag, which would make it
// poison.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   arith.cmpf {{.*}} fastmath<ninf>
//       CHECK:   complex.create
func.func @f(%z: complex<f32>) -> complex<f32> {
  %0 = complex.exp %z fastmath<ninf> : complex<f32>
  return %0 : complex<f32>
}
