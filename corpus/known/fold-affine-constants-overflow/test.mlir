// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<()[s0, s1, s2] -> ((s0 - (s1 - s2)) floordiv 2)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) -> index {
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C9223372036854775807:.+]] = arith.constant 9223372036854775807 : index
//   CHECK-NEXT:   %[[APPLY:.+]] = affine.apply #[[$MAP]]()[%[[C1]], %[[ARG0]], %[[C9223372036854775807]]]{{$}}
//   CHECK-NEXT:   return %[[APPLY]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: index) -> index {
  %c1 = arith.constant 1 : index
  %max = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<()[s0, s1, s2] -> ((s0 - (s1 - s2)) floordiv 2)>()[%c1, %arg0, %max]
  return %0 : index
}
