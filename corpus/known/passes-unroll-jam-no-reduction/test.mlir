// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | FileCheck %s

// The carried value is not a reduction, so the loop must be left alone.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   %[[FOR:.+]] = affine.for %[[ARG2:.+]] = 0 to 2 iter_args(%[[ARG3:.+]] = %[[ARG0]]) -> (i8) {
//   CHECK-NEXT:     func.call @use(%[[ARG3]]) : (i8) -> ()
//   CHECK-NEXT:     affine.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
//  CHECK-LABEL: func.func private @use(
//   CHECK-SAME:     i8)
func.func @f(%first: i8, %next: i8) {
  %0 = affine.for %i = 0 to 2 iter_args(%x = %first) -> (i8) {
    func.call @use(%x) : (i8) -> ()
    affine.yield %next : i8
  }
  return
}
func.func private @use(i8)
