// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = -1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) -> index {
//   CHECK-NEXT:   %[[LINEARIZE_INDEX:.+]] = affine.linearize_index disjoint [%[[ARG1]], %[[ARG0]]] by (1, 4) : index
//   CHECK-NEXT:   return %[[LINEARIZE_INDEX]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.linearize_index disjoint [%arg1, %arg0] by (1, 4) : index
  return %0 : index
}
