// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected 3, got -1
// with %arg0 = 0
//      %arg1 = -1

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) -> index {
//   CHECK-NEXT:   %[[LINEARIZE_INDEX:.+]] = affine.linearize_index disjoint [%[[ARG1]], %[[ARG0]]] by (4, 6) : index
//   CHECK-NEXT:   %[[DELINEARIZE_INDEX:.+]]:4 = affine.delinearize_index %[[LINEARIZE_INDEX]] into (2, 4, 6) : index, index, index, index
//   CHECK-NEXT:   return %[[DELINEARIZE_INDEX]]#2 : index
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index) -> index {
  %0 = affine.linearize_index disjoint [%arg1, %arg0] by (4, 6) : index
  %1:4 = affine.delinearize_index %0 into (2, 4, 6) : index, index, index, index
  return %1#2 : index
}
