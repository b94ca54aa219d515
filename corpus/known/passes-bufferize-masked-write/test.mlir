// RUN: mlir-opt %s --one-shot-bufferize | FileCheck %s

// The masked-off elements keep their values, so %t is copied to the new buffer.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[OLD:.+]] = bufferization.to_buffer
//       CHECK:   memref.copy %[[OLD]], %[[NEW:[^ ]+]] :
//       CHECK:   vector.transfer_write %{{[^ ]+}}, %[[NEW]][
func.func @f(%t: tensor<2xi8>, %v: vector<2xi8>, %mask: vector<2xi1>) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %v, %t[%c0], %mask : vector<2xi8>, tensor<2xi8>
  return %0 : tensor<2xi8>
}
