// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The cast back to the allocated type must have the offset of that type.

func.func @f() -> memref<1x4xi8, strided<[4, 1], offset: 1>> {
  %0 = memref.alloc() : memref<1x4xi8, strided<[4, 1], offset: 1>>
  return %0 : memref<1x4xi8, strided<[4, 1], offset: 1>>
}
