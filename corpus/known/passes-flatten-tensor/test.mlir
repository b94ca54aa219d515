// RUN: mlir-opt %s --flatten-memref > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%t: tensor<2x2xi8>, %i: index, %v: vector<2xi8>) -> tensor<2x2xi8> {
  %r = vector.transfer_write %v, %t[%i, %i] {in_bounds = [true]} : vector<2xi8>, tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
