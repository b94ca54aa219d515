// RUN: mlir-opt %s --flatten-memref | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%arg0: index) -> i8 {
  %alloca = memref.alloca() : memref<1x4xi8, strided<[8, 2], offset: 1>>
  %subview = memref.subview %alloca[0, 0] [1, 4] [1, 1] : memref<1x4xi8, strided<[8, 2], offset: 1>> to memref<4xi8, strided<[2], offset: 1>>
  %0 = memref.load %subview[%arg0] : memref<4xi8, strided<[2], offset: 1>>
  return %0 : i8
}
