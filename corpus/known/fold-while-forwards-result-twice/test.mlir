// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 3
//      %arg2 = 4

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[WHILE:.+]] = scf.while (%[[ARG4:.+]] = %[[ARG1]], %[[ARG5:.+]] = %[[ARG1]]) : (i8, i8) -> i8 {
//   CHECK-NEXT:     %[[CMPI:.+]] = arith.cmpi ne, %[[ARG4]], %[[ARG2]] : i8
//   CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG5]] : i8
//   CHECK-NEXT:     scf.condition(%[[CMPI]]) %[[SELECT]] : i8
//   CHECK-NEXT:   } do {
//   CHECK-NEXT:   ^[[BB0:.+]](%[[ARG3:.+]]: i8):
//   CHECK-NEXT:     scf.yield %[[ARG2]], %[[ARG3]] : i8, i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[WHILE]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %0:2 = scf.while (%i = %arg1, %kept = %arg1) : (i8, i8) -> (i8, i8) {
    %cond = arith.cmpi ne, %i, %arg2 : i8
    %1 = scf.if %cond -> (i8) {
      scf.yield %arg0 : i8
    } else {
      scf.yield %kept : i8
    }
    scf.condition(%cond) %1, %1 : i8, i8
  } do {
  ^bb0(%first: i8, %second: i8):
    scf.yield %arg2, %second : i8, i8
  }
  return %0#0 : i8
}
