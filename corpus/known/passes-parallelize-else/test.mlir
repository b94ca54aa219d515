// RUN: mlir-opt %s --affine-parallelize | FileCheck %s

// This was miscompiled. In @f: *%arg0(1): expected 2, got 4
// with %arg0 = [&[3, 3, 1, 2, 2, 3, 2, 2, 3, 3, 3, 2, 4, 2, 2, 4], 0, 4, 4, 4, 1]
//      %arg1 = 2
//      %arg2 = 4
// only the output allows that an unordered loop runs backwards

//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0) : (d0 == 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4x4xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 4 {
//   CHECK-NEXT:     affine.for %[[ARG4:.+]] = 0 to 4 step 2 {
//   CHECK-NEXT:       affine.if #[[$SET]](%[[ARG3]]) {
//   CHECK-NEXT:         affine.store %[[ARG2]], %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<4x4xi8>
//   CHECK-NEXT:       } else {
//   CHECK-NEXT:         affine.store %[[ARG1]], %[[ARG0]][%[[ARG4]], %[[ARG4]]] : memref<4x4xi8>
//   CHECK-NEXT:       }
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
#set = affine_set<(d0) : (d0 == 0)>
func.func @f(%arg0: memref<4x4xi8>, %arg1: i8, %arg2: i8) {
  affine.for %arg3 = 0 to 4 {
    affine.for %arg4 = 0 to 4 step 2 {
      affine.if #set(%arg3) {
        affine.store %arg2, %arg0[%arg3, %arg4] : memref<4x4xi8>
      } else {
        affine.store %arg1, %arg0[%arg4, %arg4] : memref<4x4xi8>
      }
    }
  }
  return
}
