// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | mlir-opt -o /dev/null

// The input verifies, so the output does too.

module {
  func.func @f(%arg0: index) -> index {
    %0 = ub.poison : index
    %1:3 = affine.delinearize_index %arg0 into (2, %0) : index, index, index
    return %1#1 : index
  }
}
