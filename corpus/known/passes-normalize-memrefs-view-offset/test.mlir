// RUN: mlir-opt %s --normalize-memrefs | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: memref<2xi8>) -> i8 {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[REINTERPRET_CAST:.+]] = memref.reinterpret_cast %[[ARG0]] to offset: [1], sizes: [1], strides: [1] : memref<2xi8> to memref<1xi8, strided<[1], offset: 1>>
//   CHECK-NEXT:   %[[CAST:.+]] = memref.cast %[[REINTERPRET_CAST]] : memref<1xi8, strided<[1], offset: 1>> to memref<?xi8, strided<[?], offset: ?>>
//   CHECK-NEXT:   %[[LOAD:.+]] = memref.load %[[CAST]][%[[C0]]] : memref<?xi8, strided<[?], offset: ?>>
//   CHECK-NEXT:   return %[[LOAD]] : i8
//   CHECK-NEXT: }
func.func @f(%m: memref<2xi8>) -> i8 {
  %c0 = arith.constant 0 : index
  %view = memref.reinterpret_cast %m to offset: [1], sizes: [1], strides: [1] : memref<2xi8> to memref<1xi8, strided<[1], offset: 1>>
  %cast = memref.cast %view : memref<1xi8, strided<[1], offset: 1>> to memref<?xi8, strided<[?], offset: ?>>
  %0 = memref.load %cast[%c0] : memref<?xi8, strided<[?], offset: ?>>
  return %0 : i8
}
