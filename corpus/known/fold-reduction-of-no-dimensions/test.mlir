// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @no_dims: result[0]: expected 6, got 4
// with %arg0 = [4, 2]
//      %arg1 = [2, 4]

//  CHECK-LABEL: func.func @no_dims(
//   CHECK-SAME:     %[[ARG0:.+]]: vector<2xi8>, %[[ARG1:.+]]: vector<2xi8>) -> vector<2xi8> {
//   CHECK-NEXT:   %[[MULTI_REDUCTION:.+]] = vector.multi_reduction <add>, %[[ARG0]], %[[ARG1]] [] : vector<2xi8> to vector<2xi8>
//   CHECK-NEXT:   return %[[MULTI_REDUCTION]] : vector<2xi8>
//   CHECK-NEXT: }
func.func @no_dims(%v: vector<2xi8>, %acc: vector<2xi8>) -> vector<2xi8> {
  %r = vector.multi_reduction <add>, %v, %acc [] : vector<2xi8> to vector<2xi8>
  return %r : vector<2xi8>
}
