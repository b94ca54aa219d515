// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll),inline,canonicalize)' | FileCheck %s

// A loop from 0 to -1 has no trips, so its result is its initial value.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[FALSE:.+]] = arith.constant false
//  CHECK-NEXT:   return %[[FALSE]] : i1
func.func private @runs(%n: index) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = affine.for %i = 0 to %n iter_args(%ran = %false) -> (i1) {
    %1 = arith.ori %ran, %true : i1
    affine.yield %1 : i1
  }
  return %0 : i1
}
func.func @f() -> i1 {
  %n = arith.constant -1 : index
  %0 = call @runs(%n) : (index) -> i1
  return %0 : i1
}
