// RUN: mlir-opt %s --affine-loop-fusion | FileCheck %s

// The addition updates %m in place, so it must not be duplicated.

// CHECK-LABEL: func.func @f(
//       CHECK:   arith.addi
//   CHECK-NOT:   arith.addi
//       CHECK:   return
func.func @f(%m: memref<4xi8>, %x: i8) {
  affine.for %i = 0 to 4 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %1 = arith.addi %0, %x : i8
    affine.store %1, %m[%i] : memref<4xi8>
  }
  affine.for %i = 0 to 2 {
    %0 = affine.load %m[%i] : memref<4xi8>
    %1 = arith.muli %0, %0 : i8
    affine.store %1, %m[%i] : memref<4xi8>
  }
  return
}
