// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Masked-off lanes hold the padding, so the read is not the vector that was
// written.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: tensor<2xi8>, %[[ARG1:.+]]: vector<2xi8>, %[[ARG2:.+]]: vector<2xi1>) -> vector<2xi8> {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C0_I8:.+]] = arith.constant 0 : i8
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[ARG1]], %[[ARG0]][%[[C0]]] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
//   CHECK-NEXT:   %[[MASK:.+]] = vector.mask %[[ARG2]] { vector.transfer_read %[[TRANSFER_WRITE]][%[[C0]]], %[[C0_I8]] {in_bounds = [true]} : tensor<2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
//   CHECK-NEXT:   return %[[MASK]] : vector<2xi8>
//   CHECK-NEXT: }
func.func @f(%t: tensor<2xi8>, %v: vector<2xi8>, %mask: vector<2xi1>) -> vector<2xi8> {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i8
  %0 = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  %1 = vector.mask %mask { vector.transfer_read %0[%c0], %pad {in_bounds = [true]} : tensor<2xi8>, vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %1 : vector<2xi8>
}
