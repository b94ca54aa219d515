// RUN: mlir-opt %s --normalize-memrefs | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: memref<2x3xi8>) {
  %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<2x3xi8> to memref<3x2xi8, strided<[1, 3]>>
  %cast = memref.cast %transpose : memref<3x2xi8, strided<[1, 3]>> to memref<3x2xi8, strided<[1, 3]>>
  return
}
