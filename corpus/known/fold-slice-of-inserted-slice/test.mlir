// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The slice has three columns and only one was inserted, so it cannot be read
// from the inserted vector.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[WHOLE:.+]] = vector.insert_strided_slice
//       CHECK:   %[[SLICE:.+]] = vector.extract_strided_slice %[[WHOLE]]
//       CHECK:   return %[[SLICE]]
func.func @f(%arg0: vector<3x3xi8>) -> vector<2x3xi8> {
  %cst = arith.constant dense<0> : vector<2x1xi8>
  %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 1], strides = [1, 1]} : vector<2x1xi8> into vector<3x3xi8>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [2], strides = [1]} : vector<3x3xi8> to vector<2x3xi8>
  return %1 : vector<2x3xi8>
}
