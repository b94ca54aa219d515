// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll{cleanup-unroll}))' | FileCheck %s

// This was miscompiled. In @f: result: expected -1, got -3
// with %arg0 = 4

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) -> index {
//   CHECK-NEXT:   %[[FOR:.+]] = affine.for %[[ARG1:.+]] = -3 to 0 iter_args(%[[ARG2:.+]] = %[[ARG0]]) -> (index) {
//   CHECK-NEXT:     %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:     affine.yield %[[ARG1]] : index
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: index) -> index {
  %0 = affine.for %arg1 = -3 to 0 iter_args(%arg2 = %arg0) -> (index) {
    %c0 = arith.constant 0 : index
    affine.yield %arg1 : index
  }
  return %0 : index
}
