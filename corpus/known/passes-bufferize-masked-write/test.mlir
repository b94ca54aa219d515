// RUN: mlir-opt %s --one-shot-bufferize | FileCheck %s

// This was miscompiled. In @f: result[0]: expected 2, got poison
// with %arg0 = [4, 2, 1, 4]
//      %arg1 = [2, 4]
//      %arg2 = [2, 1]
//      %arg3 = [false, true]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<4xi8>, %[[ARG1:.+]]: tensor<2xi8>, %[[ARG2:.+]]: vector<2xi8>, %[[ARG3:.+]]: vector<2xi1>) -> tensor<4xi8> {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[ARG2]], %[[ARG1]][%[[C0]]], %[[ARG3]] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
//   CHECK-NEXT:   %[[INSERTED_SLICE:.+]] = tensor.insert_slice %[[TRANSFER_WRITE]] into %[[ARG0]][0] [2] [1] : tensor<2xi8> into tensor<4xi8>
//   CHECK-NEXT:   return %[[INSERTED_SLICE]] : tensor<4xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: tensor<4xi8>, %arg1: tensor<2xi8>, %arg2: vector<2xi8>, %arg3: vector<2xi1>) -> tensor<4xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %arg2, %arg1[%c0], %arg3 {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  %inserted_slice = tensor.insert_slice %0 into %arg0[0] [2] [1] : tensor<2xi8> into tensor<4xi8>
  return %inserted_slice : tensor<4xi8>
}
