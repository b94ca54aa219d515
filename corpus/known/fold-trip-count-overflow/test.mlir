// RUN: mlir-opt %s --canonicalize | FileCheck %s

// This was miscompiled. In @f: result: expected 2, got 4
// with %arg0 = 4
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) -> i8 {
//    CHECK-DAG:   %[[CM128_I8:.+]] = arith.constant -128 : i8
//    CHECK-DAG:   %[[C0_I8:.+]] = arith.constant 0 : i8
//    CHECK-DAG:   %[[C127_I8:.+]] = arith.constant 127 : i8
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for %[[ARG2:.+]] = %[[CM128_I8]] to %[[C0_I8]] step %[[C127_I8]] iter_args(%[[ARG3:.+]] = %[[ARG0]]) -> (i8)  : i8 {
//   CHECK-NEXT:     scf.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %c-128_i8 = arith.constant -128 : i8
  %c0_i8 = arith.constant 0 : i8
  %c127_i8 = arith.constant 127 : i8
  %0 = scf.for %arg2 = %c-128_i8 to %c0_i8 step %c127_i8 iter_args(%arg3 = %arg0) -> (i8) : i8 {
    scf.yield %arg1 : i8
  }
  return %0 : i8
}
