// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// Folding the constant offset must not change which unit dimension is dropped.

func.func @row(%t: tensor<1x5x1xi16>) -> tensor<1x2xi16> {
  %at = arith.constant 0 : index
  %s = tensor.extract_slice %t[0, %at, 0] [1, 2, 1] [1, 1, 1] : tensor<1x5x1xi16> to tensor<1x2xi16>
  return %s : tensor<1x2xi16>
}
