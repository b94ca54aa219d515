// RUN: mlir-opt %s --affine-loop-tile=tile-size=2 | FileCheck %s

// Iteration (1, 1) loads what iteration (0, 3) stores, so the nest must not be
// tiled by 2.

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> (d0 * 2 + 1)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<3x8xi8>) {
//   CHECK-NEXT:   affine.for %[[ARG1:.+]] = 0 to 2 {
//   CHECK-NEXT:     affine.for %[[ARG2:.+]] = 0 to 4 {
//   CHECK-NEXT:       %[[APPLY:.+]] = affine.apply #[[$MAP]](%[[ARG2]])
//   CHECK-NEXT:       %[[LOAD:.+]] = memref.load %[[ARG0]][%[[ARG1]], %[[APPLY]]] : memref<3x8xi8>
//   CHECK-NEXT:       affine.store %[[LOAD]], %[[ARG0]][%[[ARG1]] + 1, %[[ARG2]]] : memref<3x8xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<3x8xi8>) {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 4 {
      %k = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%j)
      %0 = memref.load %m[%i, %k] : memref<3x8xi8>
      affine.store %0, %m[%i + 1, %j] : memref<3x8xi8>
    }
  }
  return
}
