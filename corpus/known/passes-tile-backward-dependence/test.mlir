// RUN: mlir-opt %s --affine-loop-tile='tile-size=3 separate' | FileCheck %s

// This was miscompiled. In @f: *%arg0(12): expected 8, got 4
// with %arg0 = [&[1, 3, 3, 3, 3, 4, 4, 3, 3, 2, 2, 2, 2, 4, 1, 2, 2, 4, 1, 1, 3, 2, 2, 3, 1, 4, 4, 3, 4, 2, 4, ...], ...]
//      %arg1 = 2
//      %arg2 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<8x9xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 3 {
//   CHECK-NEXT:     affine.for %[[ARG4:.+]] = -2 to 2 {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG4]] mod 2 + 2, %[[ARG2]]] : memref<8x9xi8>
//   CHECK-NEXT:       %[[ADDI:.+]] = arith.addi %[[ARG1]], %[[LOAD]] : i8
//   CHECK-NEXT:       affine.store %[[ADDI]], %[[ARG0]][%[[ARG4]] + 2, %[[ARG2]]] : memref<8x9xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<8x9xi8>, %arg1: i8, %arg2: index) {
  affine.for %arg3 = 0 to 3 {
    affine.for %arg4 = -2 to 2 {
      %0 = affine.load %arg0[%arg4 mod 2 + 2, %arg2] : memref<8x9xi8>
      %1 = arith.addi %arg1, %0 : i8
      affine.store %1, %arg0[%arg4 + 2, %arg2] : memref<8x9xi8>
    }
  }
  return
}
