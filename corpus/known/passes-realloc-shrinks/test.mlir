// RUN: mlir-opt %s --expand-realloc | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f() {
  %alloc = memref.alloc() : memref<4xi8>
  %0 = memref.realloc %alloc : memref<4xi8> to memref<2xi8>
  return
}
