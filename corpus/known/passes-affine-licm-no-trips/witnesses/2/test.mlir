// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The loop does not run if %m is empty, so the store must stay inside it.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<?xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[DIM:.+]] = memref.dim %[[ARG0]], %[[C0]] : memref<?xi8>
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to %[[DIM]] {
//   CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][0] : memref<?xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<?xi8>, %x: i8) {
  %c0 = arith.constant 0 : index
  %n = memref.dim %m, %c0 : memref<?xi8>
  affine.for %i = 0 to %n {
    affine.store %x, %m[0] : memref<?xi8>
  }
  return
}
