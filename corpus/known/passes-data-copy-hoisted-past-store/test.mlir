// RUN: mlir-opt %s --affine-data-copy-generate="skip-non-unit-stride-loops fast-mem-space=0" --lower-affine --convert-scf-to-cf --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// The second sum includes the first, which was stored to %a[0]: 4 + 1 + 1 + 1.

// CHECK: {{^}}7{{$}}
func.func @f(%a: memref<4xi32>) {
  %zero = arith.constant 0 : i32
  affine.for %i = 0 to 4 step 2 {
    %sum = affine.for %j = 0 to 4 iter_args(%s = %zero) -> (i32) {
      %0 = affine.load %a[%j] : memref<4xi32>
      %1 = arith.addi %s, %0 : i32
      affine.yield %1 : i32
    }
    affine.store %sum, %a[%i] : memref<4xi32>
  }
  return
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %ones = arith.constant dense<1> : vector<4xi32>
  %a = memref.alloca() : memref<4xi32>
  vector.store %ones, %a[%c0] : memref<4xi32>, vector<4xi32>
  call @f(%a) : (memref<4xi32>) -> ()
  %0 = memref.load %a[%c2] : memref<4xi32>
  return %0 : i32
}
