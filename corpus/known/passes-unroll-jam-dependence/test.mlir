// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | FileCheck %s

// Iteration (1, 0) overwrites what iteration (0, 1) stores, so the nest must not
// be jammed.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   affine.for %[[I:.+]] = 0 to 2 {
//  CHECK-NEXT:     affine.for %[[J:.+]] = 0 to 2 {
//  CHECK-NEXT:       affine.store %[[I]], %{{.+}}[%[[I]] + %[[J]]]
//  CHECK-NEXT:     }
//  CHECK-NEXT:   }
func.func @f(%m: memref<3xindex>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      affine.store %i, %m[%i + %j] : memref<3xindex>
    }
  }
  return
}
