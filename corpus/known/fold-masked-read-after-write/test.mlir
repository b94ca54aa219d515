// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Masked-off lanes hold the padding, so the read is not the vector that was
// written.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[READ:.+]] = vector.mask %{{.+}} { vector.transfer_read
//       CHECK:   return %[[READ]]
func.func @f(%t: tensor<2xi8>, %v: vector<2xi8>, %mask: vector<2xi1>) -> vector<2xi8> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %0 = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  %1 = vector.mask %mask { vector.transfer_read %0[%c0], %pad {in_bounds = [true]} : tensor<2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %1 : vector<2xi8>
}
