// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=2},canonicalize))' | FileCheck %s

// The last iteration yields 1.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[LAST:.+]] = arith.constant 1 : index
//       CHECK:   return %[[LAST]] : index
func.func @f(%m: memref<index>, %init: index) -> index {
  %0 = affine.for %i = 0 to 2 iter_args(%previous = %init) -> (index) {
    affine.store %previous, %m[] : memref<index>
    affine.yield %i : index
  }
  return %0 : index
}
