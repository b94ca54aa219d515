// RUN: mlir-opt %s --affine-parallelize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2
//      %arg2 = 4
// only the output allows that an unordered loop runs backwards

//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0) : (d0 == 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<i8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 2 {
//   CHECK-NEXT:     affine.if #[[$SET]](%[[ARG3]]) {
//   CHECK-NEXT:       affine.store %[[ARG1]], %[[ARG0]][] : memref<i8>
//   CHECK-NEXT:     } else {
//   CHECK-NEXT:       affine.store %[[ARG2]], %[[ARG0]][] : memref<i8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<i8>, %a: i8, %b: i8) {
  affine.for %i = 0 to 2 {
    affine.if affine_set<(d0) : (d0 == 0)>(%i) {
      affine.store %a, %m[] : memref<i8>
    } else {
      affine.store %b, %m[] : memref<i8>
    }
  }
  return
}
