// RUN: mlir-opt %s --affine-loop-fusion | mlir-opt -o /dev/null

// Fusing the reduction into the first loop replaces that loop with a new one.
// The pass must not use the erased loop afterwards.

func.func @f(%a: memref<8xi32>, %b: memref<8xi32>, %init: i32) -> i32 {
  affine.for %i = 0 to 8 {
    %0 = affine.load %a[%i] : memref<8xi32>
    affine.store %0, %b[0] : memref<8xi32>
  }
  %sum = affine.for %i = 0 to 8 iter_args(%acc = %init) -> (i32) {
    %0 = affine.load %a[%i] : memref<8xi32>
    %1 = arith.addi %acc, %0 : i32
    affine.yield %1 : i32
  }
  return %sum : i32
}
