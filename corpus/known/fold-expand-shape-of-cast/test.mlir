// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The size of the dynamic dimension is %c3, although %c2 is the first operand
// of output_shape.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[T:.+]]: tensor<6xi32>
//       CHECK:   %[[EXPANDED:.+]] = tensor.expand_shape %[[T]] {{\[}}[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
//       CHECK:   %[[CAST:.+]] = tensor.cast %[[EXPANDED]] : tensor<2x3xi32> to tensor<2x?xi32>
//       CHECK:   return %[[CAST]]
func.func @f(%t: tensor<6xi32>) -> tensor<2x?xi32> {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %cast = tensor.cast %t : tensor<6xi32> to tensor<?xi32>
  %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [%c2, %c3] : tensor<?xi32> into tensor<2x?xi32>
  return %expanded : tensor<2x?xi32>
}
