// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// This was miscompiled. In @f: *%arg0(15): expected 1, got 2
// with %arg0 = [&[1, 3, 3, 3, 3, 4, 4, 3, 3, 2, 2, 2, 2, 4, 1, 2, 2, 4, 1, 1, 3, 2, 2, 3, 1, 4, 4, 3, 4, 2, 4, ...], ...]
//      %arg1 = 2
//      %arg2 = true

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<5x7xi8>, %[[ARG1:.+]]: index, %[[ARG2:.+]]: i1) {
//   CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[ARG2]], %[[ARG0]], %[[ARG0]] : memref<5x7xi8>
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 5 {
//   CHECK-NEXT:     affine.for %[[ARG4:.+]] = 0 to 3 {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[SELECT]][(%[[ARG1]] * 3 + 1) mod 5, %[[ARG4]] mod 3 + 2] : memref<5x7xi8>
//   CHECK-NEXT:       affine.store %[[LOAD]], %[[ARG0]][%[[ARG1]] mod 5, %[[ARG4]]] : memref<5x7xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<5x7xi8>, %arg1: index, %arg2: i1) {
  %0 = arith.select %arg2, %arg0, %arg0 : memref<5x7xi8>
  affine.for %arg3 = 0 to 5 {
    affine.for %arg4 = 0 to 3 {
      %1 = affine.load %0[(%arg1 * 3 + 1) mod 5, %arg4 mod 3 + 2] : memref<5x7xi8>
      affine.store %1, %arg0[%arg1 mod 5, %arg4] : memref<5x7xi8>
    }
  }
  return
}
