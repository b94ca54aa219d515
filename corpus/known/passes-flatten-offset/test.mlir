// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input verifies, so the output does too.

func.func @f() -> memref<1x4xi8, strided<[4, 1], offset: 1>> {
  %0 = memref.alloc() : memref<1x4xi8, strided<[4, 1], offset: 1>>
  return %0 : memref<1x4xi8, strided<[4, 1], offset: 1>>
}
