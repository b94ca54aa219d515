// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [2]
//      %arg2 = 2

//    CHECK-DAG: #[[$MAP:.+]] = affine_map<(d0) -> (d0)>
//    CHECK-DAG: #[[$MAP1:.+]] = affine_map<(d0) -> ()>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: vector<1xi8>, %[[ARG1:.+]]: vector<1xi8>, %[[ARG2:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[C0_I8:.+]] = arith.constant 0 : i8
//   CHECK-NEXT:   %[[CONTRACT:.+]] = vector.contract {indexing_maps = [#[[$MAP]], #[[$MAP]], #[[$MAP1]]], iterator_types = ["reduction"], kind = #vector.kind<mul>} %[[ARG0]], %[[ARG1]], %[[C0_I8]] : vector<1xi8>, vector<1xi8> into i8
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[CONTRACT]], %[[ARG2]] : i8
//   CHECK-NEXT:   return %[[ADDI]] : i8
//   CHECK-NEXT: }
#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: vector<1xi8>, %arg1: vector<1xi8>, %arg2: i8) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %0 = vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<mul>} %arg0, %arg1, %c0_i8 : vector<1xi8>, vector<1xi8> into i8
  %1 = arith.addi %0, %arg2 : i8
  return %1 : i8
}
