// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.
//      %arg1 = -1
//      %arg2 = 0
//      %arg3 = -128

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[CM1_I8:.+]] = arith.constant -1 : i8
//   CHECK-NEXT:   %[[FOR:.+]] = scf.for unsigned %[[ARG4:.+]] = %[[ARG2]] to %[[ARG3]] step %[[CM1_I8]] iter_args(%[[ARG5:.+]] = %[[ARG1]]) -> (i8)  : i8 {
//   CHECK-NEXT:     scf.yield %[[ARG0]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[FOR]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %0 = scf.for unsigned %arg4 = %arg2 to %arg3 step %c-1_i8 iter_args(%arg5 = %arg1) -> (i8)  : i8 {
    scf.yield %arg0 : i8
  }
  return %0 : i8
}
