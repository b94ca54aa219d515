// RUN: mlir-opt %s --affine-super-vectorize=virtual-vector-size=4 | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [&[1, 3, 3, 2], 0, 4, 1]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>, %[[ARG1:.+]]: memref<4xi8> {llvm.noalias}) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 4 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG1]][-%[[ARG2]] + 3] : memref<4xi8>
//   CHECK-NEXT:     affine.store %[[LOAD]], %[[ARG0]][%[[ARG2]]] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%to: memref<4xi8>, %from: memref<4xi8> {llvm.noalias}) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %from[3 - %i] : memref<4xi8>
    affine.store %0, %to[%i] : memref<4xi8>
  }
  return
}
