// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [&[4, 2, 4, 4, 1, 3, 1, 1], 0, 8, 1]
//      %arg2 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<8xi8> {llvm.noalias}, %[[ARG1:.+]]: memref<8xi8>, %[[ARG2:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG4:.+]] = 0 to 8 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG4]]] : memref<8xi8>
//   CHECK-NEXT:     affine.store %[[LOAD]], %[[ARG1]][%[[ARG4]]] : memref<8xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 8 {
//   CHECK-NEXT:     %[[LOAD_2:.+]] = affine.load %[[ARG1]][%[[ARG3]]] : memref<8xi8>
//   CHECK-NEXT:     affine.store %[[ARG2]], %[[ARG0]][2] : memref<8xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%from: memref<8xi8> {llvm.noalias}, %to: memref<8xi8>, %value: i8) {
  affine.for %i = 0 to 8 {
    %0 = affine.load %from[%i] : memref<8xi8>
    affine.store %0, %to[%i] : memref<8xi8>
  }
  affine.for %i = 0 to 8 {
    %0 = affine.load %to[%i] : memref<8xi8>
    affine.store %value, %from[2] : memref<8xi8>
  }
  return
}
