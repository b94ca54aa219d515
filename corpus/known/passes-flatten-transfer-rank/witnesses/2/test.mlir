// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: memref<3x1xi8>, %arg1: vector<1x1x1xi8>) {
  %c0 = arith.constant 0 : index
  %expand_shape = memref.expand_shape %arg0 [[0], [1, 2]] output_shape [3, 1, 1] : memref<3x1xi8> into memref<3x1x1xi8>
  vector.transfer_write %arg1, %expand_shape[%c0, %c0, %c0] {in_bounds = [true, true, true]} : vector<1x1x1xi8>, memref<3x1x1xi8>
  return
}
