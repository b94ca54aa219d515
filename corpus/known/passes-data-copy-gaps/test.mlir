// RUN: mlir-opt %s --affine-data-copy-generate=fast-mem-space=0 --lower-affine --convert-scf-to-cf --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// The loop skips %m[1], so that element keeps its value.

// CHECK: {{^}}42{{$}}
func.func @f(%m: memref<3xi32>, %x: i32) {
  affine.for %i = 0 to 3 step 2 {
    affine.store %x, %m[%i] : memref<3xi32>
  }
  return
}
func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %old = arith.constant 42 : i32
  %x = arith.constant 7 : i32
  %m = memref.alloca() : memref<3xi32>
  memref.store %old, %m[%c1] : memref<3xi32>
  call @f(%m, %x) : (memref<3xi32>, i32) -> ()
  %0 = memref.load %m[%c1] : memref<3xi32>
  return %0 : i32
}
