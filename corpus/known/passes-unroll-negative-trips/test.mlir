// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll))' | FileCheck %s

// This was miscompiled. In @f: *%arg0(3): expected -120, got -15
// with %arg0 = [&[-38, -74, -120, 37, 77, 102, 61, -99, 74, 46, 38, -39, -5, -99, 13, 87, 17, 117, -127, -98, 92, -11, -96, 42, 6], 0, 5, 5, 5, 1]
//      %arg1 = -15
//      %arg2 = 4641098222656714243
//      %arg3 = 2622939753317555654
//      %arg4 = -2333996010196891862
//      %arg5 = -3448088834277584414

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<5x5xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index, %[[ARG4:.+]]: index, %[[ARG5:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG6:.+]] = 0 to %[[ARG4]] {
//   CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][0, (%[[ARG5]] + %[[ARG6]]) mod 5] : memref<5x5xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<5x5xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index, %arg5: index) {
  affine.for %arg6 = 0 to %arg4 {
    affine.store %arg1, %arg0[0, (%arg5 + %arg6) mod 5] : memref<5x5xi8>
  }
  return
}
