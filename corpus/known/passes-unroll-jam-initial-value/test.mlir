// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | FileCheck %s

// This was miscompiled. In @f: result: expected 8, got 12
// with %arg0 = 4
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[FOR:.+]] = affine.for %[[ARG2:.+]] = 0 to 2 iter_args(%[[ARG3:.+]] = %[[ARG0]]) -> (i8) {
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[ARG3]], %[[ARG1]] : i8
//   CHECK-NEXT:     affine.yield %[[ADDI]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i8
//   CHECK-NEXT: }
func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to 2 iter_args(%sum = %init) -> (i8) {
    %1 = arith.addi %sum, %x : i8
    affine.yield %1 : i8
  }
  return %0 : i8
}
