// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: memref<2x3xi8>, %arg1: i8, %arg2: vector<1x1xi1>, %arg3: index) -> vector<1x1xi8> {
  %0 = vector.transfer_read %arg0[%arg3, %arg3], %arg1, %arg2 {in_bounds = [true, true]} : memref<2x3xi8>, vector<1x1xi8>
  return %0 : vector<1x1xi8>
}
