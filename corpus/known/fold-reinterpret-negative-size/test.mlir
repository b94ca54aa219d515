// RUN: mlir-opt %s --canonicalize | mlir-opt -o /dev/null

// A negative size must stay an operand, as it is not a valid static size.

func.func @view(%m: memref<5xf32>) -> memref<?xf32> {
  %size = arith.constant -3 : index
  %v = memref.reinterpret_cast %m to offset: [0], sizes: [%size], strides: [1] : memref<5xf32> to memref<?xf32>
  return %v : memref<?xf32>
}
