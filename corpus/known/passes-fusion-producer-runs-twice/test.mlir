// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 4 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<4xi8>
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[LOAD]], %[[ARG1]] : i8
//   CHECK-NEXT:     affine.store %[[ADDI]], %[[ARG0]][%[[ARG3]]] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 2 {
//   CHECK-NEXT:     %[[LOAD_2:.+]] = affine.load %[[ARG0]][%[[ARG2]]] : memref<4xi8>
//   CHECK-NEXT:     affine.store %[[LOAD_2]], %[[ARG0]][%[[ARG2]]] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %1 = arith.addi %0, %x : i8
    affine.store %1, %m[%i] : memref<4xi8>
  }
  affine.for %i = 0 to 2 {
    %0 = affine.load %m[%i] : memref<4xi8>
    affine.store %0, %m[%i] : memref<4xi8>
  }
  return
}
