// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The loop does not run, so the store must stay inside it.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<1xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 0 {
//   CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][0] : memref<1xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<1xi8>, %x: i8) {
  affine.for %i = 0 to 0 {
    affine.store %x, %m[0] : memref<1xi8>
  }
  return
}
