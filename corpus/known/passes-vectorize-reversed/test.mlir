// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=4 | FileCheck %s

// This was miscompiled. In @f: *%arg1(12): expected 2, got poison
// with %arg0 = [&[2, 1, 3, 1, 4, 2, 2], 0, 7, 1]
//      %arg1 = [&[1, 4, 1, 3, 3, 4, 2, 3, 2, 3, 4, 1, 3, 4, 4, 4, 3, 3, 4, 3, 1, 1, 1, 1, 2], 0, 5, 5, 5, 1]
//      %arg2 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<7xi8> {llvm.noalias}, %[[ARG1:.+]]: memref<5x5xi8>, %[[ARG2:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 5 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG0]][-%[[ARG3]] + 6] : memref<7xi8>
//   CHECK-NEXT:     affine.store %[[LOAD]], %[[ARG1]][%[[ARG2]], %[[ARG3]]] : memref<5x5xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<7xi8> {llvm.noalias}, %arg1: memref<5x5xi8>, %arg2: index) {
  affine.for %arg3 = 0 to 5 {
    %0 = affine.load %arg0[-%arg3 + 6] : memref<7xi8>
    affine.store %0, %arg1[%arg2, %arg3] : memref<5x5xi8>
  }
  return
}
