// RUN: mlir-opt %s --scf-parallel-loop-fusion | FileCheck %s

// Both loops store to %m[1], in different iterations, so they must not be fused.

// CHECK-LABEL: func.func @f(
//       CHECK:   scf.parallel
//       CHECK:     memref.store
//       CHECK:   scf.parallel
//       CHECK:     memref.store
func.func @f(%m: memref<3xi8>, %first: i8, %second: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    memref.store %first, %m[%i] : memref<3xi8>
  }
  scf.parallel (%i) = (%c0) to (%c2) step (%c1) {
    %next = arith.addi %i, %c1 : index
    memref.store %second, %m[%next] : memref<3xi8>
  }
  return
}
