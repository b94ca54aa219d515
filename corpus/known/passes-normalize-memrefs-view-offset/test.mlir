// RUN: mlir-opt %s --normalize-memrefs | FileCheck %s

// The load through the cast is not rewritten, so the view must keep its offset.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[VIEW:.+]] = memref.reinterpret_cast %{{.+}} to offset: [1], sizes: [1]
//       CHECK:   memref.cast %[[VIEW]]
func.func @f(%m: memref<2xi8>) -> i8 {
  %c0 = arith.constant 0 : index
  %view = memref.reinterpret_cast %m to offset: [1], sizes: [1], strides: [1] : memref<2xi8> to memref<1xi8, strided<[1], offset: 1>>
  %cast = memref.cast %view : memref<1xi8, strided<[1], offset: 1>> to memref<?xi8, strided<[?], offset: ?>>
  %0 = memref.load %cast[%c0] : memref<?xi8, strided<[?], offset: ?>>
  return %0 : i8
}
