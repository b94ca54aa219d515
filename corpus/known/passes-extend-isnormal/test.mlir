// RUN: mlir-opt %s --math-extend-to-supported-types | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: f16) -> i1 {
//   CHECK-NEXT:   %[[ISNORMAL:.+]] = math.isnormal %[[ARG0]] : f16
//   CHECK-NEXT:   return %[[ISNORMAL]] : i1
//   CHECK-NEXT: }
func.func @f(%arg0: f16) -> i1 {
  %0 = math.isnormal %arg0 : f16
  return %0 : i1
}
