// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [&[1, 4, 1, 3, 3], 0, 5, 1]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: memref<5xi8>) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 1 to 5 step 3 {
//   CHECK-NEXT:     affine.store %[[ARG0]], %[[ARG1]][%[[ARG2]]] : memref<5xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: memref<5xi8>) {
  affine.for %arg2 = 1 to 5 step 3 {
    affine.store %arg0, %arg1[%arg2] : memref<5xi8>
  }
  return
}
