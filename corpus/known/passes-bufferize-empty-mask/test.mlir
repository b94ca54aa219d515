// RUN: mlir-opt %s --one-shot-bufferize > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: vector<1xi1>, %arg1: tensor<1x3xi8>) {
  %0 = vector.mask %arg0 { vector.yield %arg1 : tensor<1x3xi8> } : vector<1xi1> -> tensor<1x3xi8>
  return
}
