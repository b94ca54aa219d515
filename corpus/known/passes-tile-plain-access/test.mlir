// RUN: mlir-opt %s --affine-loop-tile=tile-size=2 | FileCheck %s

// This was miscompiled. In @f: *%arg0(30): expected 1, got 2
// with %arg0 = [&[4, 4, 3, 3, 4, 3, 1, 1, 3, 2, 2, 1, 1, 1, 4, 4, 4, 1, 3, 4, 4, 4, 1, 4, 2, 3, 1, 2, 1, 4, 2, ...], ...]
//      %arg1 = 1
//      %arg2 = 2
//      %arg3 = 2
//      %arg4 = 3

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> (d0)>
//    CHECK-DAG: #[[$MAP1:.+]] = affine_map<(d0) -> (8, d0 + 3)>
//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0) : (d0 == 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<9x9xi8>, %[[ARG1:.+]]: index, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: index, %[[ARG4:.+]]: index) {
//   CHECK-NEXT:   affine.for %[[ARG5:.+]] = 0 to 7 {
//   CHECK-NEXT:     affine.for %[[ARG6:.+]] = 0 to %[[ARG4]] {
//   CHECK-NEXT:       affine.if #[[$SET]](%[[ARG5]]) {
//   CHECK-NEXT:         %[[LOAD:.+]] = memref.load %[[ARG0]][%[[ARG1]], %[[ARG6]]] : memref<9x9xi8>
//   CHECK-NEXT:         affine.store %[[LOAD]], %[[ARG0]][symbol(%[[ARG3]]) + 1, %[[ARG6]]] : memref<9x9xi8>
//   CHECK-NEXT:       } else {
//   CHECK-NEXT:         affine.for %[[ARG7:.+]] = #[[$MAP]](%[[ARG6]]) to min #[[$MAP1]](%[[ARG6]]) {
//   CHECK-NEXT:           affine.store %[[ARG2]], %[[ARG0]][%[[ARG6]], %[[ARG7]]] : memref<9x9xi8>
//   CHECK-NEXT:         }
//   CHECK-NEXT:       }
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (8, d0 + 3)>
#set = affine_set<(d0) : (d0 == 0)>
func.func @f(%arg0: memref<9x9xi8>, %arg1: index, %arg2: i8, %arg3: index, %arg4: index) {
  affine.for %arg5 = 0 to 7 {
    affine.for %arg6 = 0 to %arg4 {
      affine.if #set(%arg5) {
        %0 = memref.load %arg0[%arg1, %arg6] : memref<9x9xi8>
        affine.store %0, %arg0[symbol(%arg3) + 1, %arg6] : memref<9x9xi8>
      } else {
        affine.for %arg7 = #map(%arg6) to min #map1(%arg6) {
          affine.store %arg2, %arg0[%arg6, %arg7] : memref<9x9xi8>
        }
      }
    }
  }
  return
}
