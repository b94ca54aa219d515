// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The contraction multiplies by its accumulator, so the addition must stay.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %{{.+}}: vector<1xi8>, %{{.+}}: vector<1xi8>, %[[C:.+]]: i8)
//       CHECK:   %[[CONTRACT:.+]] = vector.contract
//       CHECK:   %[[SUM:.+]] = arith.addi %[[CONTRACT]], %[[C]]
//       CHECK:   return %[[SUM]]
#vec = affine_map<(i) -> (i)>
#scalar = affine_map<(i) -> ()>
func.func @f(%a: vector<1xi8>, %b: vector<1xi8>, %c: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %0 = vector.contract {indexing_maps = [#vec, #vec, #scalar], iterator_types = ["reduction"], kind = #vector.kind<mul>} %a, %b, %zero : vector<1xi8>, vector<1xi8> into i8
  %1 = arith.addi %0, %c : i8
  return %1 : i8
}
