// RUN: mlir-opt %s --flatten-memref > /dev/null

// The pass must not crash on a transfer whose base is a tensor.

func.func @f(%t: tensor<2x2xi8>, %i: index, %v: vector<2xi8>) -> tensor<2x2xi8> {
  %r = vector.transfer_write %v, %t[%i, %i] {in_bounds = [true]} : vector<2xi8>, tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
