// RUN: mlir-opt %s --scf-parallel-loop-tiling='parallel-loop-tile-sizes=2 no-min-max-bounds' | FileCheck %s

// This was miscompiled. In @f: the output is undefined: a loop's step is not positive at scf.parallel in @f
// with %arg0 = 7868805697131187933
//      %arg1 = 494736747722850289
//      %arg2 = 4641098222656714243
//      %arg3 = 2622939753317555654

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index) {
//   CHECK-NEXT:   scf.parallel (%[[ARG4:.+]]) = (%[[ARG0]]) to (%[[ARG3]]) step (%[[ARG2]]) {
//   CHECK-NEXT:     scf.reduce
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index) {
  scf.parallel (%arg4) = (%arg0) to (%arg3) step (%arg2) {
    scf.reduce 
  }
  return
}
