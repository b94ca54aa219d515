// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The loop may not run, so the store must stay inside it.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   affine.store
//       CHECK:   affine.for
//       CHECK:     affine.store
func.func @f(%m: memref<i8>, %x: i8, %n: index) {
  affine.for %i = 0 to %n {
    affine.store %x, %m[] : memref<i8>
  }
  return
}
