// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Poison is not an integer, so it cannot be an element of a dense constant.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   arith.constant
//       CHECK:   ub.poison
//   CHECK-NOT:   arith.constant
//       CHECK:   return
func.func @f() -> tensor<1xi32> {
  %0 = ub.poison : i32
  %1 = tensor.from_elements %0 : tensor<1xi32>
  return %1 : tensor<1xi32>
}
