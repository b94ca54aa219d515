// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) -> vector<1xi1> {
//   CHECK-NEXT:   %[[CREATE_MASK:.+]] = vector.create_mask %[[ARG0]] : vector<2xi1>
//   CHECK-NEXT:   %[[EXTRACT_STRIDED_SLICE:.+]] = vector.extract_strided_slice %[[CREATE_MASK]] {offsets = [1], sizes = [1], strides = [1]} : vector<2xi1> to vector<1xi1>
//   CHECK-NEXT:   return %[[EXTRACT_STRIDED_SLICE]] : vector<1xi1>
//   CHECK-NEXT: }
func.func @f(%arg0: index) -> vector<1xi1> {
  %0 = vector.create_mask %arg0 : vector<2xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi1> to vector<1xi1>
  return %1 : vector<1xi1>
}
