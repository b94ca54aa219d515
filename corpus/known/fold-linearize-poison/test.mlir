// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = ub.poison : index
  %1 = affine.linearize_index [%arg0, %arg1] by (%0) : index
  return %1 : index
}
