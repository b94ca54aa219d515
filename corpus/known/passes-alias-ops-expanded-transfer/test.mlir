// RUN: mlir-opt %s --fold-memref-alias-ops | FileCheck %s

// Both dimensions of the vector lie in one dimension of %m, so the read cannot
// be folded into %m.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2x2xi8>, %[[ARG1:.+]]: i8) -> vector<2x1xi8> {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[EXPAND_SHAPE:.+]] = memref.expand_shape %[[ARG0]] {{\[}}[0], [1, 2]] output_shape [2, 2, 1] : memref<2x2xi8> into memref<2x2x1xi8>
//   CHECK-NEXT:   %[[TRANSFER_READ:.+]] = vector.transfer_read %[[EXPAND_SHAPE]][%[[C0]], %[[C0]], %[[C0]]], %[[ARG1]] {in_bounds = [true, true]} : memref<2x2x1xi8>, vector<2x1xi8>
//   CHECK-NEXT:   return %[[TRANSFER_READ]] : vector<2x1xi8>
//   CHECK-NEXT: }
func.func @f(%m: memref<2x2xi8>, %pad: i8) -> vector<2x1xi8> {
  %c0 = arith.constant 0 : index
  %view = memref.expand_shape %m [[0], [1, 2]] output_shape [2, 2, 1] : memref<2x2xi8> into memref<2x2x1xi8>
  %0 = vector.transfer_read %view[%c0, %c0, %c0], %pad {in_bounds = [true, true]} : memref<2x2x1xi8>, vector<2x1xi8>
  return %0 : vector<2x1xi8>
}
