// RUN: mlir-opt %s --affine-data-copy-generate='generate-dma=false skip-non-unit-stride-loops' | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<4xi8>, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   affine.for %[[ARG2:.+]] = 0 to 4 step 2 {
//   CHECK-NEXT:     %[[FOR:.+]] = affine.for %[[ARG3:.+]] = 0 to 4 iter_args(%[[ARG4:.+]] = %[[ARG1]]) -> (i8) {
//   CHECK-NEXT:       %[[LOAD:.+]] = affine.load %[[ARG0]][%[[ARG3]]] : memref<4xi8>
//   CHECK-NEXT:       %[[ADDI:.+]] = arith.addi %[[ARG4]], %[[LOAD]] : i8
//   CHECK-NEXT:       affine.yield %[[ADDI]] : i8
//   CHECK-NEXT:     }
//   CHECK-NEXT:     affine.store %[[FOR]], %[[ARG0]][%[[ARG2]]] : memref<4xi8>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%a: memref<4xi8>, %init: i8) {
  affine.for %i = 0 to 4 step 2 {
    %sum = affine.for %j = 0 to 4 iter_args(%s = %init) -> (i8) {
      %0 = affine.load %a[%j] : memref<4xi8>
      %1 = arith.addi %s, %0 : i8
      affine.yield %1 : i8
    }
    affine.store %sum, %a[%i] : memref<4xi8>
  }
  return
}
