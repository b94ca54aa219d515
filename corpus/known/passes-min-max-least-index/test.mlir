// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-simplify-min-max),inline,canonicalize)' | FileCheck %s

// The maximum of 3 mod 2 and the least index is 1.

// CHECK-LABEL: func.func @caller(
//  CHECK-NEXT:   %[[ONE:.+]] = arith.constant 1 : index
//  CHECK-NEXT:   return %[[ONE]] : index
func.func private @f(%i: index) -> index {
  %least = arith.constant -9223372036854775808 : index
  %0 = affine.max affine_map<(d0)[s0] -> (d0 mod 2, s0)>(%i)[%least]
  return %0 : index
}
func.func @caller() -> index {
  %c3 = arith.constant 3 : index
  %0 = call @f(%c3) : (index) -> index
  return %0 : index
}
