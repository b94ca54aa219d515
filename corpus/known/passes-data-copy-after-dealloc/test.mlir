// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: index) {
//   CHECK-NEXT:   %[[ALLOC:.+]] = memref.alloc(%[[ARG1]]) : memref<?xi8>
//   CHECK-NEXT:   affine.store %[[ARG0]], %[[ALLOC]][0] : memref<?xi8>
//   CHECK-NEXT:   memref.dealloc %[[ALLOC]] : memref<?xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: index) {
  %alloc = memref.alloc(%arg1) : memref<?xi8>
  affine.store %arg0, %alloc[0] : memref<?xi8>
  memref.dealloc %alloc : memref<?xi8>
  return
}
