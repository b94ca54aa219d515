// RUN: mlir-opt %s --normalize-memrefs | mlir-opt -o /dev/null

// The result of the cast must stay compatible with its operand.

func.func @f(%m: memref<2xi8, strided<[?]>>) -> i8 {
  %cast = memref.cast %m : memref<2xi8, strided<[?]>> to memref<2xi8, strided<[2]>>
  %c1 = arith.constant 1 : index
  %0 = memref.load %cast[%c1] : memref<2xi8, strided<[2]>>
  return %0 : i8
}
