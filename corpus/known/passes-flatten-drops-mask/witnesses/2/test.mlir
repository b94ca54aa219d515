// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// This was miscompiled. In @f: result[0]: expected 1, got 3
// with %arg0 = [&[1, 3, 3, 3, 1, 1], 0, 2, 3, 3, 1]
//      %arg1 = 1
//      %arg2 = 1
//      %arg3 = [false]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2x3xi8>, %[[ARG1:.+]]: index, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: vector<1xi1>) -> vector<1xi8> {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TRANSFER_READ:.+]] = vector.transfer_read %[[ARG0]][%[[ARG1]], %[[C0]]], %[[ARG2]], %[[ARG3]] : memref<2x3xi8>, vector<1xi8>
//   CHECK-NEXT:   return %[[TRANSFER_READ]] : vector<1xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: memref<2x3xi8>, %arg1: index, %arg2: i8, %arg3: vector<1xi1>) -> vector<1xi8> {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %arg0[%arg1, %c0], %arg2, %arg3 : memref<2x3xi8>, vector<1xi8>
  return %0 : vector<1xi8>
}
