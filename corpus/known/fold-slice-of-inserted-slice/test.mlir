// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: vector<3x3xi32>) -> vector<2x3xi32> {
    %cst = arith.constant dense<0> : vector<2x1xi32>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 1], strides = [1, 1]} : vector<2x1xi32> into vector<3x3xi32>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [2], strides = [1]} : vector<3x3xi32> to vector<2x3xi32>
    return %1 : vector<2x3xi32>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: vector<3x3xi32>) -> vector<2x3xi32> {
// WRONG-NEXT: %cst = arith.constant dense<0> : vector<2x3xi32>
// WRONG-NEXT: return %cst : vector<2x3xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
