// RUN: mlir-opt %s --convert-math-to-funcs=convert-ctlz | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 2
// this rests on a choice: a branch on poison is undefined

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) {
//   CHECK-NEXT:   %[[SUBI:.+]] = arith.subi %[[ARG1]], %[[ARG0]] overflow<nsw, nuw> : i8
//   CHECK-NEXT:   %[[CTLZ:.+]] = math.ctlz %[[SUBI]] : i8
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8) {
  %0 = arith.subi %arg1, %arg0 overflow<nsw, nuw> : i8
  %1 = math.ctlz %0 : i8
  return
}
