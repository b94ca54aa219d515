// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected 2, got 4
// with %arg0 = 2
//      %arg1 = 2
//      %arg2 = 4
//      %arg3 = 3
//      %arg4 = 3

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: i8, %[[ARG4:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[WHILE:.+]] = scf.while (%[[ARG6:.+]] = %[[ARG1]], %[[ARG7:.+]] = %[[ARG2]]) : (i8, i8) -> i8 {
//   CHECK-NEXT:     %[[CMPI:.+]] = arith.cmpi ne, %[[ARG6]], %[[ARG4]] : i8
//   CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG7]] : i8
//   CHECK-NEXT:     scf.condition(%[[CMPI]]) %[[SELECT]] : i8
//   CHECK-NEXT:   } do {
//   CHECK-NEXT:   ^[[BB0:.+]](%[[ARG5:.+]]: i8):
//   CHECK-NEXT:     scf.yield %[[ARG3]], %[[ARG5]] : i8, i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[WHILE]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8) -> i8 {
  %0:2 = scf.while (%arg5 = %arg1, %arg6 = %arg2) : (i8, i8) -> (i8, i8) {
    %1 = arith.cmpi ne, %arg5, %arg4 : i8
    %2 = scf.if %1 -> (i8) {
      scf.yield %arg0 : i8
    } else {
      scf.yield %arg6 : i8
    }
    scf.condition(%1) %2, %2 : i8, i8
  } do {
  ^bb0(%arg5: i8, %arg6: i8):
    scf.yield %arg3, %arg6 : i8, i8
  }
  return %0#0 : i8
}
