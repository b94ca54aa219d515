// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=1,8,64 | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i16 {
//   CHECK-NEXT:   %[[EXTSI:.+]] = arith.extsi %[[ARG0]] : i8 to i16
//   CHECK-NEXT:   %[[C12_I16:.+]] = arith.constant 12 : i16
//   CHECK-NEXT:   %[[SHRSI:.+]] = arith.shrsi %[[EXTSI]], %[[C12_I16]] : i16
//   CHECK-NEXT:   return %[[SHRSI]] : i16
//   CHECK-NEXT: }
func.func @f(%arg0: i8) -> i16 {
  %0 = arith.extsi %arg0 : i8 to i16
  %c12_i16 = arith.constant 12 : i16
  %1 = arith.shrsi %0, %c12_i16 : i16
  return %1 : i16
}
