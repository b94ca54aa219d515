// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// A transfer of a two-dimensional vector must still verify after the pass.

func.func @f(%m: memref<2x3xi8>, %i: index, %pad: i8) -> vector<1x2xi8> {
  %0 = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, true]} : memref<2x3xi8>, vector<1x2xi8>
  return %0 : vector<1x2xi8>
}
