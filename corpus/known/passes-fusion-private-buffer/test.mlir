// RUN: mlir-opt %s --affine-loop-fusion=maximal | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2x2xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG4:.+]] = 0 to 1 {
//   CHECK-NEXT:     affine.store %[[ARG1]], %[[ARG0]][0, %[[ARG4]]] : memref<2x2xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 2 {
//   CHECK-NEXT:     affine.for %[[ARG3:.+]] = 0 to 2 {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG2]], %[[ARG3]]] : memref<2x2xi8>
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%m: memref<2x2xi8>, %x: i8) {
  affine.for %i = 0 to 1 {
    affine.store %x, %m[0, %i] : memref<2x2xi8>
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %0 = affine.load %m[%i, %j] : memref<2x2xi8>
    }
  }
  return
}
