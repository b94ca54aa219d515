// RUN: mlir-opt %s --scf-for-loop-peeling=peel-front --inline --canonicalize | FileCheck %s

// With an upper bound of 0 the loop is empty, so the caller stores nothing.

// CHECK-LABEL: func.func @caller(
//   CHECK-NOT:   memref.store
//       CHECK:   return
func.func @f(%m: memref<i8>, %v: i8, %ub: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %ub step %c1 {
    memref.store %v, %m[] : memref<i8>
  }
  return
}
func.func @caller(%m: memref<i8>, %v: i8) {
  %c0 = arith.constant 0 : index
  call @f(%m, %v, %c0) : (memref<i8>, i8, index) -> ()
  return
}
