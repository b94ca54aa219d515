// RUN: mlir-opt %s --normalize-memrefs | mlir-opt -o /dev/null

// Normalizing the cast replaces the load, which is the next op in the block.

func.func @f(%m: memref<2xi8, strided<[2]>>, %i: index) -> i8 {
  %cast = memref.cast %m : memref<2xi8, strided<[2]>> to memref<2xi8, strided<[2]>>
  %0 = memref.load %cast[%i] : memref<2xi8, strided<[2]>>
  return %0 : i8
}
