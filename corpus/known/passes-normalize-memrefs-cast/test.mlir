// RUN: mlir-opt %s --normalize-memrefs | mlir-opt -o /dev/null

// The result of the cast must stay compatible with its operand.

func.func @f(%m: memref<2xi8, strided<[?]>>) {
  %cast = memref.cast %m : memref<2xi8, strided<[?]>> to memref<2xi8, strided<[2]>>
  return
}
