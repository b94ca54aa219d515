// RUN: mlir-opt %s --canonicalize | FileCheck %s

// A direct broadcast to the final shape would order the elements differently.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: vector<2x1xi8>) -> vector<2x2x1xi8> {
//   CHECK-NEXT:   %[[BROADCAST:.+]] = vector.broadcast %[[ARG0]] : vector<2x1xi8> to vector<2x2xi8>
//   CHECK-NEXT:   %[[SHAPE_CAST:.+]] = vector.shape_cast %[[BROADCAST]] : vector<2x2xi8> to vector<2x2x1xi8>
//   CHECK-NEXT:   return %[[SHAPE_CAST]] : vector<2x2x1xi8>
//   CHECK-NEXT: }
func.func @f(%arg0: vector<2x1xi8>) -> vector<2x2x1xi8> {
  %0 = vector.broadcast %arg0 : vector<2x1xi8> to vector<2x2xi8>
  %1 = vector.shape_cast %0 : vector<2x2xi8> to vector<2x2x1xi8>
  return %1 : vector<2x2x1xi8>
}
