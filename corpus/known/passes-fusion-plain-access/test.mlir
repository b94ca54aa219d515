// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 3
//      %arg2 = 4

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> (-d0 + 3)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG4:.+]] = 0 to 4 {
//   CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][%[[ARG4]]] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 4 {
//   CHECK-NEXT:     %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<4xi8>
//   CHECK-NEXT:     %[[APPLY:.+]] = affine.apply #[[$MAP]](%[[ARG3]])
//   CHECK-NEXT:     memref.store %[[ARG2]], %[[ARG0]][%[[APPLY]]] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<4xi8>, %a: i8, %b: i8) {
  affine.for %i = 0 to 4 {
    affine.store %a, %m[%i] : memref<4xi8>
  }
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %k = affine.apply affine_map<(d0) -> (3 - d0)>(%i)
    memref.store %b, %m[%k] : memref<4xi8>
  }
  return
}
