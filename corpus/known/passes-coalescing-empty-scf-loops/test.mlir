// RUN: mlir-opt %s --affine-loop-coalescing --inline --canonicalize | FileCheck %s

// Loops from 2 to 1 do not run, so nothing is stored.

// CHECK-LABEL: func.func @caller(
//  CHECK-NEXT:   return
func.func private @f(%m: memref<i8>, %v: i8, %lb: index, %ub: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %lb to %ub step %c1 {
    scf.for %j = %lb to %ub step %c1 {
      memref.store %v, %m[] : memref<i8>
    }
  }
  return
}
func.func @caller(%m: memref<i8>, %v: i8) {
  %lb = arith.constant 2 : index
  %ub = arith.constant 1 : index
  call @f(%m, %v, %lb, %ub) : (memref<i8>, i8, index, index) -> ()
  return
}
