// RUN: mlir-opt %s --one-shot-bufferize | FileCheck %s

// The second row is not written, so it is copied to the new buffer.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[OLD:.+]] = bufferization.to_buffer
//       CHECK:   %[[NEW:.+]] = memref.alloc()
//       CHECK:   memref.copy %[[OLD]], %[[NEW]]
//  CHECK-NEXT:   vector.transfer_write %{{.+}}, %[[NEW]]
func.func @f(%arg0: tensor<2x2xi8>, %arg1: vector<2xi8>) -> tensor<2x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<2xi8>, tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}
