// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: memref<2x2xi8>, %arg1: vector<1x1xi8>) {
  %c0 = arith.constant 0 : index
  vector.transfer_write %arg1, %arg0[%c0, %c0] {in_bounds = [true, true]} : vector<1x1xi8>, memref<2x2xi8>
  return
}
