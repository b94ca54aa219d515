// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: memref<1x4xi8>, %arg1: vector<1x1xi8>) {
  %c0 = arith.constant 0 : index
  %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<1x4xi8> to memref<4x1xi8, strided<[1, 4]>>
  vector.transfer_write %arg1, %transpose[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi8>, memref<4x1xi8, strided<[1, 4]>>
  return
}
