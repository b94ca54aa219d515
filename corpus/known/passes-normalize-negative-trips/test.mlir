// RUN: mlir-opt %s --affine-loop-normalize=promote-single-iter | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<() -> (1, -1)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[FOR:.+]] = affine.for %[[ARG2:.+]] = 0 to min #[[$MAP]]() iter_args(%[[ARG3:.+]] = %[[ARG0]]) -> (i8) {
//   CHECK-NEXT:     affine.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i8
//   CHECK-NEXT: }
func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to min affine_map<() -> (1, -1)>() iter_args(%a = %init) -> (i8) {
    affine.yield %x : i8
  }
  return %0 : i8
}
