// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f(%arg0: memref<1x4xi8>) {
  %alloca = memref.alloca() : memref<1x4xi8, strided<[8, 2], offset: 1>>
  memref.copy %arg0, %alloca : memref<1x4xi8> to memref<1x4xi8, strided<[8, 2], offset: 1>>
  return
}
