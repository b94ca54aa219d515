// RUN: mlir-opt %s --canonicalize --inline --canonicalize | FileCheck %s

// The linear index is -6, whose first two components are -1 and 3. The passes
// after the first one only fold the call to constants.

// CHECK-LABEL: func.func @caller(
//   CHECK-DAG:   %[[MINUS_ONE:.+]] = arith.constant -1 : index
//   CHECK-DAG:   %[[THREE:.+]] = arith.constant 3 : index
//       CHECK:   return %[[MINUS_ONE]], %[[THREE]] :
func.func @f(%outer: index, %inner: index) -> (index, index) {
  %0 = affine.linearize_index disjoint [%outer, %inner] by (4, 6) : index
  %1:3 = affine.delinearize_index %0 into (4, 6) : index, index, index
  return %1#0, %1#1 : index, index
}
func.func @caller() -> (index, index) {
  %c-1 = arith.constant -1 : index
  %c0 = arith.constant 0 : index
  %0:2 = call @f(%c-1, %c0) : (index, index) -> (index, index)
  return %0#0, %0#1 : index, index
}
