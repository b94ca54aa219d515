// RUN: mlir-opt %s --scf-parallel-loop-tiling='parallel-loop-tile-sizes=2 no-min-max-bounds' | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C4611686018427387904:.+]] = arith.constant 4611686018427387904 : index
//   CHECK-NEXT:   scf.parallel (%[[ARG0:.+]]) = (%[[C0]]) to (%[[C1]]) step (%[[C4611686018427387904]]) {
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.constant 0x4000000000000000 : index
  scf.parallel (%i) = (%c0) to (%c1) step (%step) {
  }
  return
}
