// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// This was miscompiled. In @f: result: expected 4, got -9223372036854775808
// with %arg0 = 4
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i64, %[[ARG1:.+]]: i64) -> i64 {
//    CHECK-DAG:   %[[CM9223372036854775807_I64:.+]] = arith.constant -9223372036854775807 : i64
//    CHECK-DAG:   %[[C9223372036854775807_I64:.+]] = arith.constant 9223372036854775807 : i64
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for unsigned %[[ARG2:.+]] = %[[ARG0]] to %[[CM9223372036854775807_I64]] step %[[C9223372036854775807_I64]] iter_args(%[[ARG3:.+]] = %[[ARG1]]) -> (i64)  : i64 {
//   CHECK-NEXT:     scf.yield %[[ARG2]] : i64
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i64
//   CHECK-NEXT: }
func.func @f(%arg0: i64, %arg1: i64) -> i64 {
  %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
  %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
  %0 = scf.for unsigned %arg2 = %arg0 to %c-9223372036854775807_i64 step %c9223372036854775807_i64 iter_args(%arg3 = %arg1) -> (i64)  : i64 {
    scf.yield %arg2 : i64
  }
  return %0 : i64
}
