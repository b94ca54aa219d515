// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-simplify-min-max))' | FileCheck %s

// This was miscompiled. In @f: result: expected 0, got -32
// with %arg0 = 4
//      %arg1 = 2

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0, d1)[s0] -> (d0 mod 2, s0 - 1, d1 * -8)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) -> index {
//   CHECK-NEXT:   %[[CM9223372036854775807:.+]] = arith.constant -9223372036854775807 : index
//   CHECK-NEXT:   %[[MAX:.+]] = affine.max #[[$MAP]](%[[ARG1]], %[[ARG0]])[%[[CM9223372036854775807]]]{{$}}
//   CHECK-NEXT:   return %[[MAX]] : index
//   CHECK-NEXT: }
#map = affine_map<(d0, d1)[s0] -> (d0 mod 2, s0 - 1, d1 * -8)>
func.func @f(%arg0: index, %arg1: index) -> index {
  %c-9223372036854775807 = arith.constant -9223372036854775807 : index
  %0 = affine.max #map(%arg1, %arg0)[%c-9223372036854775807]
  return %0 : index
}
