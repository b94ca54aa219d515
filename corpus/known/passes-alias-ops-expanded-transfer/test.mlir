// RUN: mlir-opt %s --fold-memref-alias-ops | FileCheck %s

// This was miscompiled. In @f: the output is undefined: an index is out of its memref's bounds at vector.transfer_read in @f
// with %arg0 = [&[2, 1, 3, 3, 3, 3, 3, 1, 2, 3, 1, 2, 1, 2, 3, 3], 0, 4, 4, 4, 1]
//      %arg1 = 3
//      %arg2 = 3
//      %arg3 = [false, true]
//      %arg4 = 1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4x4xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index, %[[ARG3:.+]]: vector<2x1xi1>, %[[ARG4:.+]]: index) -> vector<2x1xi8> {
//   CHECK-NEXT:   %[[EXPAND_SHAPE:.+]] = memref.expand_shape %[[ARG0]] {{\[}}[0], [1, 2]] output_shape [4, 4, 1] : memref<4x4xi8> into memref<4x4x1xi8>
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[TRANSFER_READ:.+]] = vector.transfer_read %[[EXPAND_SHAPE]][%[[ARG2]], %[[ARG4]], %[[C0]]], %[[ARG1]], %[[ARG3]] {in_bounds = [true, true]} : memref<4x4x1xi8>, vector<2x1xi8>
//   CHECK-NEXT:   return %[[TRANSFER_READ]] : vector<2x1xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: index, %arg3: vector<2x1xi1>, %arg4: index) -> vector<2x1xi8> {
  %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [4, 4, 1] : memref<4x4xi8> into memref<4x4x1xi8>
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %expand_shape[%arg2, %arg4, %c0], %arg1, %arg3 {in_bounds = [true, true]} : memref<4x4x1xi8>, vector<2x1xi8>
  return %0 : vector<2x1xi8>
}
