// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The outermost index may be negative, so a bound of 1 does not make it zero.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[OUTER:.+]]: index, %[[INNER:.+]]: index)
//  CHECK-NEXT:   %[[RESULT:.+]] = affine.linearize_index disjoint [%[[OUTER]], %[[INNER]]] by (1, 4)
//  CHECK-NEXT:   return %[[RESULT]]
func.func @f(%outer: index, %inner: index) -> index {
  %0 = affine.linearize_index disjoint [%outer, %inner] by (1, 4) : index
  return %0 : index
}
