// RUN: mlir-opt %s --affine-data-copy-generate | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<1xi8>, %[[ARG1:.+]]: index) -> i8 {
//   CHECK-NEXT:   %[[CAST:.+]] = memref.cast %[[ARG0]] : memref<1xi8> to memref<?xi8>
//   CHECK-NEXT:   %[[LOAD:.+]] = affine.load %[[CAST]][symbol(%[[ARG1]]) mod 2] : memref<?xi8>
//   CHECK-NEXT:   return %[[LOAD]] : i8
//   CHECK-NEXT: }
func.func @f(%one: memref<1xi8>, %i: index) -> i8 {
  %m = memref.cast %one : memref<1xi8> to memref<?xi8>
  %0 = affine.load %m[symbol(%i) mod 2] : memref<?xi8>
  return %0 : i8
}
