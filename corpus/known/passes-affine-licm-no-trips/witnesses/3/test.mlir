// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// This was miscompiled. In @f: the output is undefined: division by zero at arith.ceildivui in @f, line 3
// with %arg0 = 0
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
