// RUN: mlir-opt %s --scf-for-loop-peeling --canonicalize | FileCheck %s

// The loop has no trips, so nothing is left of it.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   return
func.func @f(%m: memref<1xi8>, %value: i8) {
  %c0 = arith.constant 0 : index
  %lb = arith.constant 8 : index
  %ub = arith.constant 7 : index
  %step = arith.constant 4 : index
  scf.for %i = %lb to %ub step %step {
    memref.store %value, %m[%c0] : memref<1xi8>
  }
  return
}
