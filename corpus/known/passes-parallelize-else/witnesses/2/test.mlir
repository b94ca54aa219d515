// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// This was miscompiled. In @f: *%arg0(14): expected 2, got 1
// with %arg0 = [&[1, 3, 3, 3, 3, 4, 4, 3, 3, 2, 2, 2, 2, 4, 1, 2, 2, 4, 1, 1, 3, 2, 2, 3, 1, 4, 4, 3, 4, 2, 4, ...], ...]
//      %arg1 = 2

//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0) : (d0 * 2 == 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<6x6xi8>, %[[ARG1:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG4:.+]] = 0 to 6 {
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 6 {
//   CHECK-NEXT:     affine.for %[[ARG3:.+]] = 0 to 6 {
//   CHECK-NEXT:       affine.if #[[$SET]](%[[ARG3]]) {
//   CHECK-NEXT:       } else {
//   CHECK-NEXT:         %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG1]], (%[[ARG3]] * 2) mod 6] : memref<6x6xi8>
//   CHECK-NEXT:         affine.store %[[LOAD]], %[[ARG0]][%[[ARG1]], %[[ARG3]]] : memref<6x6xi8>
//   CHECK-NEXT:       }
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
#set = affine_set<(d0) : (d0 * 2 == 0)>
func.func @f(%arg0: memref<6x6xi8>, %arg1: index) {
  affine.for %arg2 = 0 to 6 {
  }
  affine.for %arg2 = 0 to 6 {
    affine.for %arg3 = 0 to 6 {
      affine.if #set(%arg3) {
      } else {
        %0 = affine.load %arg0[%arg1, (%arg3 * 2) mod 6] : memref<6x6xi8>
        affine.store %0, %arg0[%arg1, %arg3] : memref<6x6xi8>
      }
    }
  }
  return
}
