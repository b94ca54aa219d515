// RUN: mlir-opt %s --affine-loop-tile=tile-size=3 | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 3 {
//   CHECK-NEXT:     affine.for %[[ARG3:.+]] = 0 to 4 {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG3]] mod 2 + 2] : memref<4xi8>
//   CHECK-NEXT:       %[[ADDI:.+]] = arith.addi %[[LOAD]], %[[ARG1]] : i8
//   CHECK-NEXT:       affine.store %[[ADDI]], %[[ARG0]][%[[ARG3]]] : memref<4xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 4 {
      %0 = affine.load %m[%j mod 2 + 2] : memref<4xi8>
      %1 = arith.addi %0, %x : i8
      affine.store %1, %m[%j] : memref<4xi8>
    }
  }
  return
}
