// RUN: mlir-opt %s --flatten-memref | FileCheck %s

// This was miscompiled. In @f: *%arg0(1): expected 4, got 2
// with %arg0 = [&[4, 4, 3, 3, 4, 3], 0, 2, 3, 3, 1]
//      %arg1 = [false]
//      %arg2 = [2]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2x3xi8>, %[[ARG1:.+]]: vector<1xi1>, %[[ARG2:.+]]: vector<1xi8>) {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   vector.transfer_write %[[ARG2]], %[[ARG0]][%[[C0]], %[[C0]]], %[[ARG1]] : vector<1xi8>, memref<2x3xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<2x3xi8>, %arg1: vector<1xi1>, %arg2: vector<1xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg2, %arg0[%c0, %c0], %arg1 : vector<1xi8>, memref<2x3xi8>
  return
}
