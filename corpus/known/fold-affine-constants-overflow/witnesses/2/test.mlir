// RUN: mlir-opt %s --affine-expand-index-ops-as-affine | FileCheck %s

// This was miscompiled. In @f: result: expected 0, got 1
// with %arg0 = 0
//      %arg1 = -9223372036854775748
//      %arg2 = 1
//      %arg3 = -2
//      %arg4 = 0
//      %arg5 = 0
//      %arg6 = 1

//    CHECK-DAG: #[[$SET:.+]] = affine_set<(d0)[s0, s1] : (d0 >= 0, (s0 + s1) floordiv 2 >= 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: index, %[[ARG3:.+]]: index, %[[ARG4:.+]]: index, %[[ARG5:.+]]: index, %[[ARG6:.+]]: index) -> index {
//   CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[LINEARIZE_INDEX:.+]] = affine.linearize_index [%[[ARG3]], %[[C1]], %[[ARG0]]] by (%[[ARG6]], 8, 4) : index
//   CHECK-NEXT:   %[[IF:.+]] = affine.if #[[$SET]](%[[ARG4]])[%[[ARG1]], %[[LINEARIZE_INDEX]]] -> index {
//   CHECK-NEXT:     affine.yield %[[ARG2]] : index
//   CHECK-NEXT:   } else {
//   CHECK-NEXT:     affine.yield %[[ARG5]] : index
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[IF]] : index
//   CHECK-NEXT: }
#set = affine_set<(d0)[s0, s1] : (d0 >= 0, (s0 + s1) floordiv 2 >= 0)>
func.func @f(%arg0: index, %arg1: index, %arg2: index, %arg3: index, %arg4: index, %arg5: index, %arg6: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = affine.linearize_index [%arg3, %c1, %arg0] by (%arg6, 8, 4) : index
  %1 = affine.if #set(%arg4)[%arg1, %0] -> index {
    affine.yield %arg2 : index
  } else {
    affine.yield %arg5 : index
  }
  return %1 : index
}
