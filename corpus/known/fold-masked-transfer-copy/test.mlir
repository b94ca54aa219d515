// RUN: mlir-opt %s --fold-tensor-subset-ops | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [2, 4, 4, 1, 3, 4]
//      %arg2 = [2, 1, 2, 2, 1, 2]
//      %arg3 = 1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: vector<6xi1>, %[[ARG1:.+]]: tensor<6xi8>, %[[ARG2:.+]]: tensor<6xi8>, %[[ARG3:.+]]: i8) -> tensor<6xi8> {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TRANSFER_READ:.+]] = vector.transfer_read %[[ARG1]][%[[C0]]], %[[ARG3]], %[[ARG0]] {in_bounds = [true]} : tensor<6xi8>, vector<6xi8>
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[TRANSFER_READ]], %[[ARG2]][%[[C0]]] {in_bounds = [true]} : vector<6xi8>, tensor<6xi8>
//   CHECK-NEXT:   return %[[TRANSFER_WRITE]] : tensor<6xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: vector<6xi1>, %arg1: tensor<6xi8>, %arg2: tensor<6xi8>, %arg3: i8) -> tensor<6xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg1[%c0], %arg3, %arg0 {in_bounds = [true]} : tensor<6xi8>, vector<6xi8>
  %1 = vector.transfer_write %0, %arg2[%c0] {in_bounds = [true]} : vector<6xi8>, tensor<6xi8>
  return %1 : tensor<6xi8>
}
