// RUN: mlir-opt %s --one-shot-bufferize | FileCheck %s

// This was miscompiled. In @f: result[2]: expected 1, got poison
// with %arg0 = [4, 2, 1, 4]
//      %arg1 = [2, 4]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<2x2xi8>, %[[ARG1:.+]]: vector<2xi8>) -> tensor<2x2xi8> {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]], %[[C0]]] : vector<2xi8>, tensor<2x2xi8>
//   CHECK-NEXT:   return %[[TRANSFER_WRITE]] : tensor<2x2xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: tensor<2x2xi8>, %arg1: vector<2xi8>) -> tensor<2x2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg1, %arg0[%c0, %c0] : vector<2xi8>, tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}
