// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i16 {
//   CHECK-NEXT:   %[[C0_I16:.+]] = arith.constant 0 : i16
//   CHECK-NEXT:   %[[EXTUI:.+]] = arith.extui %[[ARG0]] : i8 to i16
//   CHECK-NEXT:   %[[MINSI:.+]] = arith.minsi %[[C0_I16]], %[[EXTUI]] : i16
//   CHECK-NEXT:   return %[[MINSI]] : i16
//   CHECK-NEXT: }
func.func @f(%arg0: i8) -> i16 {
  %c0_i16 = arith.constant 0 : i16
  %0 = arith.extui %arg0 : i8 to i16
  %1 = arith.minsi %c0_i16, %0 : i16
  return %1 : i16
}
