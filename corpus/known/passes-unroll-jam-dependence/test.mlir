// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam))' | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<5xindex>) {
//   CHECK-NEXT:   affine.for %[[ARG1:.+]] = 0 to 4 {
//   CHECK-NEXT:     affine.for %[[ARG2:.+]] = 0 to 2 {
//   CHECK-NEXT:       affine.store %[[ARG1]], %[[ARG0]][%[[ARG1]] + %[[ARG2]]] : memref<5xindex>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<5xindex>) {
  affine.for %i = 0 to 4 {
    affine.for %j = 0 to 2 {
      affine.store %i, %m[%i + %j] : memref<5xindex>
    }
  }
  return
}
