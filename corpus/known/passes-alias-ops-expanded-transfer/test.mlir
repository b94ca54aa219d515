// RUN: mlir-opt %s --fold-memref-alias-ops | FileCheck %s

// Both dimensions of the vector lie in one dimension of %m, so the read cannot
// be folded into %m.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[VIEW:.+]] = memref.expand_shape
//       CHECK:   vector.transfer_read %[[VIEW]][
func.func @f(%m: memref<2x2xi8>, %pad: i8) -> vector<2x1xi8> {
  %c0 = arith.constant 0 : index
  %view = memref.expand_shape %m [[0], [1, 2]] output_shape [2, 2, 1] : memref<2x2xi8> into memref<2x2x1xi8>
  %0 = vector.transfer_read %view[%c0, %c0, %c0], %pad {in_bounds = [true, true]} : memref<2x2x1xi8>, vector<2x1xi8>
  return %0 : vector<2x1xi8>
}
