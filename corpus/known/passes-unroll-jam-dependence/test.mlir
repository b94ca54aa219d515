// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam))' | FileCheck %s

// This was miscompiled. In @f: *%arg0(5): expected 2, got 5
// with %arg0 = [&[4, 4, 2, 3, 3, 2, 4, 4], 0, 8, 1]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<8xi8>) {
//   CHECK-NEXT:   affine.for %[[ARG1:.+]] = 0 to 8 {
//   CHECK-NEXT:     affine.for %[[ARG2:.+]] = -2 to 4 {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG1]]] : memref<8xi8>
//   CHECK-NEXT:       %[[LOAD_2:.+]] = affine.load %[[ARG0]][%[[ARG2]] + 2] : memref<8xi8>
//   CHECK-NEXT:       %[[XORI:.+]] = arith.xori %[[LOAD]], %[[LOAD_2]] : i8
//   CHECK-NEXT:       affine.store %[[XORI]], %[[ARG0]][%[[ARG2]] + 2] : memref<8xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<8xi8>) {
  affine.for %arg1 = 0 to 8 {
    affine.for %arg2 = -2 to 4 {
      %0 = affine.load %arg0[%arg1] : memref<8xi8>
      %1 = affine.load %arg0[%arg2 + 2] : memref<8xi8>
      %2 = arith.xori %0, %1 : i8
      affine.store %2, %arg0[%arg2 + 2] : memref<8xi8>
    }
  }
  return
}
