// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The load reads what the previous iteration stored through %m, so nothing may
// be hoisted.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<1xi8>) {
//   CHECK-NEXT:   %[[CAST:.+]] = memref.cast %[[ARG0]] : memref<1xi8> to memref<?xi8>
//   CHECK-NEXT:   affine.for %[[ARG1:.+]] = 0 to 2 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[CAST]][0] : memref<?xi8>
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[LOAD]], %[[LOAD]] : i8
//   CHECK-NEXT:     affine.store %[[ADDI]], %[[ARG0]][0] : memref<1xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<1xi8>) {
  %alias = memref.cast %m : memref<1xi8> to memref<?xi8>
  affine.for %i = 0 to 2 {
    %0 = affine.load %alias[0] : memref<?xi8>
    %1 = arith.addi %0, %0 : i8
    affine.store %1, %m[0] : memref<1xi8>
  }
  return
}
