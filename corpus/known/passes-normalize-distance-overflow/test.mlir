// RUN: mlir-opt %s --affine-loop-normalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[PARALLEL:.+]] = affine.parallel (%[[ARG1:.+]]) = (9223372036854775807) to (-9223372036854775804) step (2) reduce ("addi") -> (i8) {
//   CHECK-NEXT:     affine.yield %[[ARG0]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[PARALLEL]] : i8
//   CHECK-NEXT: }
func.func @f(%x: i8) -> i8 {
  %0 = affine.parallel (%i) = (9223372036854775807) to (-9223372036854775804) step (2) reduce ("addi") -> (i8) {
    affine.yield %x : i8
  }
  return %0 : i8
}
