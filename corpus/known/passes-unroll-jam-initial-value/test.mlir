// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2},affine-loop-unroll{unroll-factor=2}),inline,canonicalize)' | FileCheck %s

// The initial value is counted once: 4 + 2 + 2 = 8. The passes after
// unroll-and-jam only fold the call to a constant.

// CHECK-LABEL: func.func @four_plus_two_twice(
//       CHECK:   %[[RESULT:.+]] = arith.constant 8 : i8
//       CHECK:   return %[[RESULT]] :
func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to 2 iter_args(%sum = %init) -> (i8) {
    %1 = arith.addi %sum, %x : i8
    affine.yield %1 : i8
  }
  return %0 : i8
}
func.func @four_plus_two_twice() -> i8 {
  %c4 = arith.constant 4 : i8
  %c2 = arith.constant 2 : i8
  %0 = call @f(%c4, %c2) : (i8, i8) -> i8
  return %0 : i8
}
