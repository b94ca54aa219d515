// RUN: mlir-opt %s --affine-loop-fusion=maximal | FileCheck %s

// This was miscompiled. In @f: the output is undefined: an index is out of its memref's bounds at affine.load in @f
// with %arg0 = [&[1, 3, 3, 3, 3, 4, 4, 3, 3, 2, 2, 2, 2, 4, 1, 2, 2, 4, 1, 1, 3, 2, 2, 3, 1], 0, 5, 5, 5, 1]
//      %arg1 = 2
//      %arg2 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<5x5xi8>, %[[ARG1:.+]]: index, %[[ARG2:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG5:.+]] = 1 to 2 {
//   CHECK-NEXT:     affine.store %[[ARG2]], %[[ARG0]][%[[ARG1]], %[[ARG5]]] : memref<5x5xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG3:.+]] = 0 to 3 {
//   CHECK-NEXT:     affine.for %[[ARG4:.+]] = 0 to 3 {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG3]], %[[ARG4]]] : memref<5x5xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: memref<5x5xi8>, %arg1: index, %arg2: i8) {
  affine.for %arg3 = 1 to 2 {
    affine.store %arg2, %arg0[%arg1, %arg3] : memref<5x5xi8>
  }
  affine.for %arg3 = 0 to 3 {
    affine.for %arg4 = 0 to 3 {
      %0 = affine.load %arg0[%arg3, %arg4] : memref<5x5xi8>
    }
  }
  return
}
