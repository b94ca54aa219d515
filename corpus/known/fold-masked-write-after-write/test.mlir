// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Masked-off lanes keep the values of the first write, so that write must stay.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<2xi8>, %[[ARG1:.+]]: vector<2xi8>, %[[ARG2:.+]]: vector<2xi8>, %[[ARG3:.+]]: vector<2xi1>) -> tensor<2xi8> {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]]] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
//   CHECK-NEXT:   %[[MASK:.+]] = vector.mask %[[ARG3]] { vector.transfer_write %[[ARG2]], %[[TRANSFER_WRITE]][%[[C0]]] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8> } : vector<2xi1> -> tensor<2xi8>
//   CHECK-NEXT:   return %[[MASK]] : tensor<2xi8>
//   CHECK-NEXT: }
func.func @f(%t: tensor<2xi8>, %first: vector<2xi8>, %second: vector<2xi8>, %mask: vector<2xi1>) -> tensor<2xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %first, %t[%c0] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  %1 = vector.mask %mask { vector.transfer_write %second, %0[%c0] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8> } : vector<2xi1> -> tensor<2xi8>
  return %1 : tensor<2xi8>
}
