// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Masked-off lanes keep the values of the first write, so that write must stay.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[FIRST:.+]] = vector.transfer_write
//       CHECK:   vector.transfer_write %{{.+}}, %[[FIRST]][
func.func @f(%t: tensor<2xi8>, %first: vector<2xi8>, %second: vector<2xi8>,
             %mask: vector<2xi1>) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %first, %t[%c0] : vector<2xi8>, tensor<2xi8>
  %1 = vector.mask %mask {
    vector.transfer_write %second, %0[%c0] : vector<2xi8>, tensor<2xi8>
  } : vector<2xi1> -> tensor<2xi8>
  return %1 : tensor<2xi8>
}
