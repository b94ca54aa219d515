// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The load reads what the previous iteration stored through %m, so nothing may
// be hoisted.

// CHECK-LABEL: func.func @f(
//       CHECK:   affine.for
//  CHECK-NEXT:     affine.load
//  CHECK-NEXT:     arith.addi
//  CHECK-NEXT:     affine.store
func.func @f(%m: memref<1xi8>) {
  %alias = memref.cast %m : memref<1xi8> to memref<?xi8>
  affine.for %i = 0 to 2 {
    %0 = affine.load %alias[0] : memref<?xi8>
    %1 = arith.addi %0, %0 : i8
    affine.store %1, %m[0] : memref<1xi8>
  }
  return
}
