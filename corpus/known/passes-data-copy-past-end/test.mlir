// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// This was miscompiled. In @f: the output is undefined: an index is out of its memref's bounds at affine.load in @f
// with %arg0 = [&[1, 2, 3, 3, 3, 2, 3, 3, 1, 3, 1, 2, 2, 2, 3, 2, 3, 1, 1, 2, 2, 3, 3, 3, 1, 1, 3, 2, 1, 3, 3, ...], ...]
//      %arg1 = 3

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<?xi8>, %[[ARG1:.+]]: index) {
//   CHECK-NEXT:   %[[LOAD:.+]] = affine.load %[[ARG0]][(symbol(%[[ARG1]]) + 2) mod 5] : memref<?xi8>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<?xi8>, %arg1: index) {
  %0 = affine.load %arg0[(symbol(%arg1) + 2) mod 5] : memref<?xi8>
  return
}
