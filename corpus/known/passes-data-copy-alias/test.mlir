// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<6xi8>) {
//   CHECK-NEXT:   %[[CAST:.+]] = memref.cast %[[ARG0]] : memref<6xi8> to memref<?xi8>
//   CHECK-NEXT:   affine.for %[[ARG1:.+]] = 1 to 6 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG0]][-%[[ARG1]] + 5] : memref<6xi8>
//   CHECK-NEXT:     memref.store %[[LOAD]], %[[CAST]][%[[ARG1]]] : memref<?xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<6xi8>) {
  %cast = memref.cast %arg0 : memref<6xi8> to memref<?xi8>
  affine.for %arg1 = 1 to 6 {
    %0 = affine.load %arg0[-%arg1 + 5] : memref<6xi8>
    memref.store %0, %cast[%arg1] : memref<?xi8>
  }
  return
}
