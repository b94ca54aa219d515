// RUN: mlir-opt %s --scf-for-loop-peeling --canonicalize | FileCheck %s

// The loop is empty, so its store must not survive.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   memref.store
//       CHECK:   return
func.func @f(%m: memref<i8>, %v: i8) {
  %lb = arith.constant 8 : index
  %ub = arith.constant 7 : index
  %step = arith.constant 4 : index
  scf.for %i = %lb to %ub step %step {
    memref.store %v, %m[] : memref<i8>
  }
  return
}
