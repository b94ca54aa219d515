// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The body may yield a tensor of any size, so it must not be cast to the size
// of the initial value.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   tensor.cast {{.*}} to tensor<1xi8>
//       CHECK:   return
func.func @f(%init: tensor<1xi8>, %next: tensor<?xi8>, %n: index) -> tensor<?xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %cast = tensor.cast %init : tensor<1xi8> to tensor<?xi8>
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%t = %cast) -> (tensor<?xi8>) {
    scf.yield %next : tensor<?xi8>
  }
  return %0 : tensor<?xi8>
}
