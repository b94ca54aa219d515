// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result[1]: expected 1, got 4
// with %arg0 = [2, 4, 2, 2]
//      %arg1 = [4, 2, 1]
//      %arg2 = [false, false, true]
//      %arg3 = [1, 1, 3]
//      %arg4 = 1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<4xi8>, %[[ARG1:.+]]: vector<3xi8>, %[[ARG2:.+]]: vector<3xi1>, %[[ARG3:.+]]: vector<3xi8>, %[[ARG4:.+]]: index) -> tensor<4xi8> {
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[ARG3]], %[[ARG0]][%[[ARG4]]] : vector<3xi8>, tensor<4xi8>
//   CHECK-NEXT:   %[[MASK:.+]] = vector.mask %[[ARG2]] { vector.transfer_write %[[ARG1]], %[[TRANSFER_WRITE]][%[[ARG4]]] : vector<3xi8>, tensor<4xi8> } : vector<3xi1> -> tensor<4xi8>
//   CHECK-NEXT:   return %[[MASK]] : tensor<4xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: tensor<4xi8>, %arg1: vector<3xi8>, %arg2: vector<3xi1>, %arg3: vector<3xi8>, %arg4: index) -> tensor<4xi8> {
  %0 = vector.constant_mask [3] : vector<3xi1>
  %1 = vector.transfer_write %arg3, %arg0[%arg4], %0 : vector<3xi8>, tensor<4xi8>
  %2 = vector.mask %arg2 { vector.transfer_write %arg1, %1[%arg4] : vector<3xi8>, tensor<4xi8> } : vector<3xi1> -> tensor<4xi8>
  return %2 : tensor<4xi8>
}
