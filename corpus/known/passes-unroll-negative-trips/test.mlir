// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll),inline,canonicalize)' | FileCheck %s

// A loop from 0 to -1 has no iterations, so its result is its initial value.

// CHECK-LABEL: func.func @up_to_minus_one(
//       CHECK:   %[[ZERO:.+]] = arith.constant 0 : i8
//       CHECK:   return %[[ZERO]] : i8
func.func @f(%n: index) -> i8 {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %0 = affine.for %i = 0 to %n iter_args(%count = %c0) -> (i8) {
    %1 = arith.addi %count, %c1 : i8
    affine.yield %1 : i8
  }
  return %0 : i8
}
func.func @up_to_minus_one() -> i8 {
  %n = arith.constant -1 : index
  %0 = call @f(%n) : (index) -> i8
  return %0 : i8
}
