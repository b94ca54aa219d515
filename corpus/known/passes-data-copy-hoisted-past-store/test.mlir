// RUN: mlir-opt %s --affine-data-copy-generate="fast-mem-capacity=1 fast-mem-space=0" --lower-affine --convert-scf-to-cf --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// The second sum includes the first, which was stored to %a[0]: 2 + 1.

// CHECK: {{^}}3{{$}}
func.func @f(%a: memref<512xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 512 {
    %sum = affine.for %j = 0 to 2 iter_args(%s = %zero) -> (i32) {
      %0 = affine.load %a[%j] : memref<512xi32>
      %1 = arith.addi %s, %0 : i32
      affine.yield %1 : i32
    }
    affine.store %sum, %a[%i] : memref<512xi32>
  }
  return
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %a = memref.alloca() : memref<512xi32>
  memref.store %one, %a[%c0] : memref<512xi32>
  memref.store %one, %a[%c1] : memref<512xi32>
  call @f(%a) : (memref<512xi32>) -> ()
  %0 = memref.load %a[%c1] : memref<512xi32>
  return %0 : i32
}
