// RUN: mlir-opt %s --fold-memref-alias-ops | mlir-opt -o /dev/null

// The result type of the merged subview must match its offset.

func.func @f(%m: memref<4xi8>) -> memref<1xi8, strided<[1], offset: ?>> {
  %c0 = arith.constant 0 : index
  %0 = memref.subview %m[0] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1]>>
  %1 = memref.subview %0[%c0] [1] [1] : memref<2xi8, strided<[1]>> to memref<1xi8, strided<[1], offset: ?>>
  return %1 : memref<1xi8, strided<[1], offset: ?>>
}
