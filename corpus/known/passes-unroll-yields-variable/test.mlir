// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll{cleanup-unroll},canonicalize))' | FileCheck %s

// The last trip yields 3.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[LAST:.+]] = arith.constant 3 : index
//       CHECK:   return %[[LAST]] : index
func.func @f(%init: index) -> index {
  %0 = affine.for %i = 0 to 4 iter_args(%last = %init) -> (index) {
    %unused = arith.constant 0 : index
    affine.yield %i : index
  }
  return %0 : index
}
