// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = 1
//      %arg2 = 127

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i1, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[ADDI:.+]] = arith.addi %[[ARG1]], %[[ARG2]] overflow<nsw> : i8
//   CHECK-NEXT:   %[[CMPI:.+]] = arith.cmpi slt, %[[ADDI]], %[[ARG1]] : i8
//   CHECK-NEXT:   %[[IF:.+]] = scf.if %[[ARG0]] -> (i8) {
//   CHECK-NEXT:     %[[SELECT:.+]] = arith.select %[[CMPI]], %[[ARG2]], %[[ARG1]] : i8
//   CHECK-NEXT:     scf.yield %[[SELECT]] : i8
//   CHECK-NEXT:   } else {
//   CHECK-NEXT:     scf.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[IF]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i1, %arg1: i8, %arg2: i8) -> i8 {
  %0 = arith.addi %arg1, %arg2 overflow<nsw> : i8
  %1 = arith.cmpi slt, %0, %arg1 : i8
  %2 = scf.if %arg0 -> (i8) {
    %3 = scf.if %1 -> (i8) {
      scf.yield %arg2 : i8
    } else {
      scf.yield %arg1 : i8
    }
    scf.yield %3 : i8
  } else {
    scf.yield %arg1 : i8
  }
  return %2 : i8
}
