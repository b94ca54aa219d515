// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// This was miscompiled. In @f: the output is undefined: branch on poison at affine.parallel in @f, line 4
// with %arg0 = 4
// this rests on a choice: a poison loop bound is undefined

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i32) {
//   CHECK-NEXT:   %[[PARALLEL:.+]] = affine.parallel (%[[ARG1:.+]]) = (0) to (0) reduce ("muli") -> (i32) {
//   CHECK-NEXT:     %[[POISON:.+]] = ub.poison : index
//   CHECK-NEXT:     %[[PARALLEL_2:.+]]:2 = affine.parallel (%[[ARG2:.+]]) = (symbol(%[[POISON]]) - 4) to (symbol(%[[POISON]]) - 2) reduce ("andi", "addi") -> (i32, i32) {
//   CHECK-NEXT:       affine.yield %[[ARG0]], %[[ARG0]] : i32, i32
//   CHECK-NEXT:     }
//   CHECK-NEXT:     affine.yield %[[PARALLEL_2]]#1 : i32
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i32) {
  %0 = affine.parallel (%arg1) = (0) to (0) reduce ("muli") -> (i32) {
    %1 = ub.poison : index
    %2:2 = affine.parallel (%arg2) = (symbol(%1) - 4) to (symbol(%1) - 2) reduce ("andi", "addi") -> (i32, i32) {
      affine.yield %arg0, %arg0 : i32, i32
    }
    affine.yield %2#1 : i32
  }
  return
}
