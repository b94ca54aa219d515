// RUN: mlir-opt %s --scf-parallel-loop-tiling='parallel-loop-tile-sizes=3 no-min-max-bounds' --cse | FileCheck %s

// The guard must test the index that the store uses.
// CHECK-LABEL: func.func @f(
//       CHECK:   arith.cmpi {{[su]}}lt, %[[I:[^,]+]],
//       CHECK:   scf.if
//       CHECK:     memref.store %{{.+}}, %{{.+}}[%[[I]]]
func.func @f(%m: memref<3xi8>, %v: i8) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  scf.parallel (%i) = (%c0) to (%c3) step (%c2) {
    memref.store %v, %m[%i] : memref<3xi8>
  }
  return
}
