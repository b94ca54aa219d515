// RUN: mlir-opt %s --affine-loop-normalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 494736747722850289
//      %arg2 = 4641098222656714243
//      %arg3 = 2622939753317555654
//      %arg4 = -2333996010196891862
//      %arg5 = -3448088834277584414

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> ((d0 - 4) * 3)>
//    CHECK-DAG: #[[$MAP1:.+]] = affine_map<(d0, d1) -> (d0)>
//    CHECK-DAG: #[[$MAP2:.+]] = affine_map<(d0, d1) -> (d0 + 1, d1)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index, %[[ARG4:.+]]: index, %[[ARG5:.+]]: index) -> index {
//   CHECK-NEXT:   %[[APPLY:.+]] = affine.apply #[[$MAP]](%[[ARG3]])
//   CHECK-NEXT:   %[[FOR:.+]] = affine.for %[[ARG6:.+]] = #[[$MAP1]](%[[ARG4]], %[[APPLY]]) to min #[[$MAP2]](%[[ARG4]], %[[APPLY]]) iter_args(%[[ARG7:.+]] = %[[ARG5]]) -> (index) {
//   CHECK-NEXT:     affine.yield %[[ARG0]] : index
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : index
//   CHECK-NEXT: }
#map = affine_map<(d0) -> ((d0 - 4) * 3)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0 + 1, d1)>
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index) -> index {
  %0 = affine.apply #map(%arg3)
  %1 = affine.for %arg6 = #map1(%arg4, %0) to min #map2(%arg4, %0) iter_args(%arg7 = %arg5) -> (index) {
    affine.yield %arg0 : index
  }
  return %1 : index
}
