// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i8 {
//    CHECK-DAG:   %[[C100_I8:.+]] = arith.constant 100 : i8
//    CHECK-DAG:   %[[CM127_I8:.+]] = arith.constant -127 : i8
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for unsigned %[[ARG1:.+]] = %[[ARG0]] to %[[CM127_I8]] step %[[C100_I8]] iter_args(%[[ARG2:.+]] = %[[ARG0]]) -> (i8)  : i8 {
//   CHECK-NEXT:     scf.yield %[[ARG1]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i8
//   CHECK-NEXT: }
func.func @f(%lb: i8) -> i8 {
  %c100 = arith.constant 100 : i8
  %c129 = arith.constant 129 : i8
  %0 = scf.for unsigned %i = %lb to %c129 step %c100 iter_args(%a = %lb) -> (i8) : i8 {
    scf.yield %i : i8
  }
  return %0 : i8
}
