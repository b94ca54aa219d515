// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Where the mask is false, the result is the accumulator.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %{{.+}}: vector<1xi8>, %[[ACC:.+]]: i8, %{{.+}}: vector<1xi1>)
//       CHECK:   %[[RESULT:.+]] = arith.select %{{.+}}, %{{.+}}, %[[ACC]] : i8
//       CHECK:   return %[[RESULT]] : i8
func.func @f(%v: vector<1xi8>, %acc: i8, %mask: vector<1xi1>) -> i8 {
  %0 = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [0] : vector<1xi8> to i8 } : vector<1xi1> -> i8
  return %0 : i8
}
