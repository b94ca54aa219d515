// RUN: mlir-opt %s --affine-loop-coalescing --lower-affine --inline --canonicalize | FileCheck %s

// Loops from 0 to -1 do not run, so nothing is stored.

// CHECK-LABEL: func.func @caller(
//  CHECK-NEXT:   return
func.func private @f(%m: memref<i8>, %x: i8, %n: index) {
  affine.for %i = 0 to %n {
    affine.for %j = 0 to %n {
      affine.store %x, %m[] : memref<i8>
    }
  }
  return
}
func.func @caller(%m: memref<i8>, %x: i8) {
  %n = arith.constant -1 : index
  call @f(%m, %x, %n) : (memref<i8>, i8, index) -> ()
  return
}
