// RUN: mlir-opt %s --resolve-ranked-shaped-type-result-dims | FileCheck %s

// This was miscompiled. In @f: result[0]: expected 0, got -128
// with %arg0 = 0
//      %arg1 = [-1, 0]
//      %arg2 = 0
//      %arg3 = [false]
//      %arg4 = [-128]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: tensor<2xi8>, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: vector<1xi1>, %[[ARG4:.+]]: vector<1xi8>) -> vector<1xi8> {
//   CHECK-NEXT:   %[[TRANSFER_WRITE:.+]] = vector.transfer_write %[[ARG4]], %[[ARG1]][%[[ARG0]]] {in_bounds = [true]} : vector<1xi8>, tensor<2xi8>
//   CHECK-NEXT:   %[[MASK:.+]] = vector.mask %[[ARG3]] { vector.transfer_read %[[TRANSFER_WRITE]][%[[ARG0]]], %[[ARG2]] {in_bounds = [true]} : tensor<2xi8>, vector<1xi8> } : vector<1xi1> -> vector<1xi8>
//   CHECK-NEXT:   return %[[MASK]] : vector<1xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: tensor<2xi8>, %arg2: i8, %arg3: vector<1xi1>, %arg4: vector<1xi8>) -> vector<1xi8> {
  %0 = vector.transfer_write %arg4, %arg1[%arg0] {in_bounds = [true]} : vector<1xi8>, tensor<2xi8>
  %1 = vector.mask %arg3 { vector.transfer_read %0[%arg0], %arg2 {in_bounds = [true]} : tensor<2xi8>, vector<1xi8> } : vector<1xi1> -> vector<1xi8>
  return %1 : vector<1xi8>
}
