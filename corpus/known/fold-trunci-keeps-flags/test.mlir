// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: vector<2x1x2xi128>) -> vector<2x1x2xi32> {
    %0 = arith.trunci %arg0 : vector<2x1x2xi128> to vector<2x1x2xi64>
    %1 = arith.trunci %0 overflow<nsw> : vector<2x1x2xi64> to vector<2x1x2xi32>
    return %1 : vector<2x1x2xi32>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: vector<2x1x2xi128>) -> vector<2x1x2xi32> {
// WRONG-NEXT: %0 = arith.trunci %arg0 overflow<nsw> : vector<2x1x2xi128> to vector<2x1x2xi32>
// WRONG-NEXT: return %0 : vector<2x1x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
