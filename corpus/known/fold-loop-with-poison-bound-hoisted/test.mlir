// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i32) -> i32 {
//   CHECK-NEXT:   %[[POISON:.+]] = ub.poison : index
//   CHECK-NEXT:   %[[PARALLEL:.+]] = affine.parallel (%[[ARG1:.+]]) = (0) to (0) reduce ("addi") -> (i32) {
//   CHECK-NEXT:     %[[PARALLEL_2:.+]] = affine.parallel (%[[ARG2:.+]]) = (symbol(%[[POISON]])) to (symbol(%[[POISON]]) + 2) reduce ("addi") -> (i32) {
//   CHECK-NEXT:       affine.yield %[[ARG0]] : i32
//   CHECK-NEXT:     }
//   CHECK-NEXT:     affine.yield %[[PARALLEL_2]] : i32
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[PARALLEL]] : i32
//   CHECK-NEXT: }
func.func @f(%x: i32) -> i32 {
  %bound = ub.poison : index
  %0 = affine.parallel (%i) = (0) to (0) reduce ("addi") -> (i32) {
    %1 = affine.parallel (%j) = (symbol(%bound)) to (symbol(%bound) + 2) reduce ("addi") -> (i32) {
      affine.yield %x : i32
    }
    affine.yield %1 : i32
  }
  return %0 : i32
}
