// RUN: mlir-opt %s --affine-expand-index-ops-as-affine | FileCheck %s

// The output should behave as the input does.
//      %arg1 = -2

//    CHECK-DAG: #[[$SET:.+]] = affine_set<()[s0, s1] : ((s0 + s1) floordiv 2 >= 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) -> i1 {
//    CHECK-DAG:   %[[TRUE:.+]] = arith.constant true
//    CHECK-DAG:   %[[FALSE:.+]] = arith.constant false
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[LINEARIZE_INDEX:.+]] = affine.linearize_index [%[[C1]], %[[ARG1]]] by (4) : index
//   CHECK-NEXT:   %[[IF:.+]] = affine.if #[[$SET]]()[%[[ARG0]], %[[LINEARIZE_INDEX]]] -> i1 {
//   CHECK-NEXT:     affine.yield %[[TRUE]] : i1
//   CHECK-NEXT:   } else {
//   CHECK-NEXT:     affine.yield %[[FALSE]] : i1
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[IF]] : i1
//   CHECK-NEXT: }
func.func @f(%i: index, %j: index) -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %c1 = arith.constant 1 : index
  %0 = affine.linearize_index [%c1, %j] by (4) : index
  %1 = affine.if affine_set<()[s0, s1] : ((s0 + s1) floordiv 2 >= 0)>()[%i, %0] -> i1 {
    affine.yield %true : i1
  } else {
    affine.yield %false : i1
  }
  return %1 : i1
}
