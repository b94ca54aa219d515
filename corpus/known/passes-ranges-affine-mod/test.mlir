// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// The output should behave as the input does.

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> ((d0 mod 8 + 1) mod 8)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) -> i1 {
//   CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[APPLY:.+]] = affine.apply #[[$MAP]](%[[ARG0]])
//   CHECK-NEXT:   %[[CMPI:.+]] = arith.cmpi ult, %[[APPLY]], %[[C1]] : index
//   CHECK-NEXT:   return %[[CMPI]] : i1
//   CHECK-NEXT: }
func.func @f(%x: index) -> i1 {
  %c1 = arith.constant 1 : index
  %0 = affine.apply affine_map<(d0) -> ((d0 mod 8 + 1) mod 8)>(%x)
  %1 = arith.cmpi ult, %0, %c1 : index
  return %1 : i1
}
