// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// This was miscompiled. In @f: *%arg0(2): expected 3, got 2
// with %arg0 = [&[1, 3, 3, 3], 0, 4, 1]
//      %arg1 = 2
//      %arg2 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 0 {
//   CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][symbol(%[[ARG2]]) - 1] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<4xi8>, %arg1: i8, %arg2: index) {
  affine.for %arg3 = 0 to 0 {
    affine.store %arg1, %arg0[symbol(%arg2) - 1] : memref<4xi8>
  }
  return
}
