// RUN: mlir-opt %s --inline --canonicalize | FileCheck %s

// A negative bound gives an all-false mask, and so does any slice of that mask.
// The inliner canonicalizes @f before it inlines the call.

func.func @f(%arg0: index) -> vector<1xi1> {
  %0 = vector.create_mask %arg0 : vector<2xi1>
  %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2xi1> to vector<1xi1>
  return %1 : vector<1xi1>
}

// CHECK-LABEL: func.func @minimum(
//       CHECK:   %[[MASK:.+]] = arith.constant dense<false> : vector<1xi1>
//       CHECK:   return %[[MASK]]
func.func @minimum() -> vector<1xi1> {
  %min = arith.constant -9223372036854775808 : index
  %0 = call @f(%min) : (index) -> vector<1xi1>
  return %0 : vector<1xi1>
}
