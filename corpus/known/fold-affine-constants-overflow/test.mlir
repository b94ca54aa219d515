// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected 2, got -4611686018427387906
// with %arg0 = 4
//      %arg1 = 2

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<()[s0, s1, s2, s3] -> (s0, (s1 - (s2 - s3)) floordiv 2)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) -> index {
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C9223372036854775807:.+]] = arith.constant 9223372036854775807 : index
//   CHECK-NEXT:   %[[MIN:.+]] = affine.min #[[$MAP]]()[%[[ARG1]], %[[C1]], %[[ARG0]], %[[C9223372036854775807]]]{{$}}
//   CHECK-NEXT:   return %[[MIN]] : index
//   CHECK-NEXT: }
#map = affine_map<()[s0, s1, s2, s3] -> (s0, (s1 - (s2 - s3)) floordiv 2)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %c1 = arith.constant 1 : index
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %0 = affine.min #map()[%arg1, %c1, %arg0, %c9223372036854775807]
  return %0 : index
}
