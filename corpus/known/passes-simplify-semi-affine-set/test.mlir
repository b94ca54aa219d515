// RUN: mlir-opt %s --affine-simplify-structures | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 3
//      %arg2 = 4
//      %arg3 = 3

//    CHECK-DAG: #[[$SET:.+]] = affine_set<()[s0, s1] : (s0 mod s1 == 0)>
//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[IF:.+]] = affine.if #[[$SET]]()[%[[ARG0]], %[[ARG1]]] -> i8 {
//   CHECK-NEXT:     affine.yield %[[ARG2]] : i8
//   CHECK-NEXT:   } else {
//   CHECK-NEXT:     affine.yield %[[ARG3]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[IF]] : i8
//   CHECK-NEXT: }
func.func @f(%a: index, %b: index, %then: i8, %else: i8) -> i8 {
  %0 = affine.if affine_set<()[s0, s1] : (s0 mod s1 == 0)>()[%a, %b] -> i8 {
    affine.yield %then : i8
  } else {
    affine.yield %else : i8
  }
  return %0 : i8
}
