// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// This was miscompiled. In @f: result: expected -1152921504606846976, got 1152921504606846976

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> (d0 ceildiv 8)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> index {
//    CHECK-DAG:   %[[C9223372036854775807:.+]] = arith.constant 9223372036854775807 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[C9223372036854775807]], %[[C1]] : index
//   CHECK-NEXT:   %[[APPLY:.+]] = affine.apply #[[$MAP]](%[[ADDI]])
//   CHECK-NEXT:   return %[[APPLY]] : index
//   CHECK-NEXT: }
#map = affine_map<(d0) -> (d0 ceildiv 8)>
func.func @f() -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %c1 = arith.constant 1 : index
  %0 = arith.addi %c9223372036854775807, %c1 : index
  %1 = affine.apply #map(%0)
  return %1 : index
}
