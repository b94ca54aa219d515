// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected 4, got 2
// with %arg0 = [2]
//      %arg1 = 4
//      %arg2 = [false]

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: vector<1xi8>, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: vector<1xi1>) -> i8 {
//   CHECK-NEXT:   %[[MASK:.+]] = vector.mask %[[ARG2]] { vector.multi_reduction <add>, %[[ARG0]], %[[ARG1]] [0] : vector<1xi8> to i8 } : vector<1xi1> -> i8
//   CHECK-NEXT:   return %[[MASK]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: vector<1xi8>, %arg1: i8, %arg2: vector<1xi1>) -> i8 {
  %0 = vector.mask %arg2 { vector.multi_reduction <add>, %arg0, %arg1 [0] : vector<1xi8> to i8 } : vector<1xi1> -> i8
  return %0 : i8
}
