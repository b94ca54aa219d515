// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 0 {
//   CHECK-NEXT:     %[[CEILDIVUI:.+]] = arith.ceildivui %[[ARG0]], %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%x: i8, %y: i8) {
  affine.for %i = 0 to 0 {
    %0 = arith.ceildivui %x, %y : i8
  }
  return
}
