// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[RESULT:.+]] = arith.constant 15 : i16
//       CHECK:   return %[[RESULT]] :
func.func @f() -> i16 {
  %c0_i16 = arith.constant 0 : i16
  %c-1_i16 = arith.constant -1 : i16
  %0 = arith.addi %c0_i16, %c-1_i16 : i16
  %c21_i16 = arith.constant 21 : i16
  %1 = arith.remui %0, %c21_i16 : i16
  return %1 : i16
}
