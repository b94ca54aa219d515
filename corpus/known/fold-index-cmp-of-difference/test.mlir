// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The difference may wrap, so an ordered comparison must keep the subtraction.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: index) -> i1 {
//   CHECK-NEXT:   %[[C0:.+]] = arith.constant 0 : index
//   CHECK-NEXT:   %[[SUB:.+]] = index.sub %[[ARG0]], %[[ARG1]]{{$}}
//   CHECK-NEXT:   %[[CMP:.+]] = index.cmp uge(%[[SUB]], %[[C0]])
//   CHECK-NEXT:   return %[[CMP]] : i1
//   CHECK-NEXT: }
func.func @f(%arg0: index, %arg1: index) -> i1 {
  %0 = index.sub %arg0, %arg1
  %c0 = arith.constant 0 : index
  %1 = index.cmp uge(%0, %c0)
  return %1 : i1
}
