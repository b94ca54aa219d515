// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 1
//      %arg2 = 2

//  CHECK-LABEL: func.func @length(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<?x?x?xi8, strided<[?, ?, ?]>>, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index) -> index {
//   CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[SUBVIEW:.+]] = memref.subview %[[ARG0]][0, 0, 0] [1, %[[ARG1]], 1] [1, %[[ARG2]], 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
//   CHECK-NEXT:   %[[DIM:.+]] = memref.dim %[[SUBVIEW]], %[[C1]] : memref<1x?xi8, strided<[?, ?]>>
//   CHECK-NEXT:   return %[[DIM]] : index
//   CHECK-NEXT: }
func.func @length(%grid: memref<?x?x?xi8, strided<[?, ?, ?]>>, %n: index, %step: index) -> index {
  %line = memref.subview %grid[0, 0, 0] [1, %n, 1] [1, %step, 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
  %last = arith.constant 1 : index
  %length = memref.dim %line, %last : memref<1x?xi8, strided<[?, ?]>>
  return %length : index
}
