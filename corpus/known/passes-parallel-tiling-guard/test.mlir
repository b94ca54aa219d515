// RUN: mlir-opt %s --scf-parallel-loop-tiling='parallel-loop-tile-sizes=1,4 no-min-max-bounds' | FileCheck %s

// This was miscompiled. In @f: *%arg0(15): expected 2, got 1
// with %arg0 = [&[1, 3, 3, 3, 3, 4, 4, 3, 3, 2, 2, 2, 2, 4, 1, 2, 2, 4, 1, 1, 3, 2, 2, 3, 1, 4, 4, 3, 4, 2, 4, ...], ...]
//      %arg1 = 2
//      %arg2 = 2
//      %arg3 = 1
//      %arg4 = 4

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<8x8xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index, %[[ARG4:.+]]: index) {
//   CHECK-NEXT:   %[[C8:.+]] = arith.constant 8 : index
//   CHECK-NEXT:   scf.parallel (%[[ARG5:.+]], %[[ARG6:.+]]) = (%[[ARG3]], %[[ARG4]]) to (%[[C8]], %[[C8]]) step (%[[ARG4]], %[[ARG2]]) {
//   CHECK-NEXT:     memref.store %[[ARG1]], %[[ARG0]][%[[ARG5]], %[[ARG6]]] : memref<8x8xi8>
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<8x8xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index) {
  %c8 = arith.constant 8 : index
  scf.parallel (%arg5, %arg6) = (%arg3, %arg4) to (%c8, %c8) step (%arg4, %arg2) {
    memref.store %arg1, %arg0[%arg5, %arg6] : memref<8x8xi8>
    scf.reduce 
  }
  return
}
