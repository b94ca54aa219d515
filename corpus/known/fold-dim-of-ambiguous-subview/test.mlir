// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The length is %n, whether or not memref.dim is folded. It is never %step.

// CHECK-LABEL: func.func @length(
//  CHECK-SAME:     %{{[^:]+}}: index, %[[STEP:[^:]+]]: index)
//   CHECK-NOT:   return %[[STEP]]
func.func @length(%grid: memref<?x?x?xi8, strided<[?, ?, ?]>>, %n: index, %step: index) -> index {
  %line = memref.subview %grid[0, 0, 0] [1, %n, 1] [1, %step, 1] : memref<?x?x?xi8, strided<[?, ?, ?]>> to memref<1x?xi8, strided<[?, ?]>>
  %last = arith.constant 1 : index
  %length = memref.dim %line, %last : memref<1x?xi8, strided<[?, ?]>>
  return %length : index
}
