// RUN: mlir-opt %s --scf-parallel-loop-tiling=parallel-loop-tile-sizes=2 --canonicalize | FileCheck %s

// The loop has one iteration, so its store must survive.

// CHECK-LABEL: func.func @f(
//       CHECK:   memref.store
func.func @f(%m: memref<1xi8>, %v: i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.constant 0x4000000000000000 : index
  scf.parallel (%i) = (%c0) to (%c1) step (%step) {
    memref.store %v, %m[%i] : memref<1xi8>
  }
  return
}
