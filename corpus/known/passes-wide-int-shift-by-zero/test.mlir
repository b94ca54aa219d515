// RUN: mlir-opt %s --arith-emulate-wide-int --inline --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @five_by_zero(
//       CHECK:   %[[RESULT:.+]] = arith.constant 5 : i8
//       CHECK:   return %[[RESULT]] :
func.func @f(%x: i8, %amount: i8) -> i8 {
  %0 = arith.extui %x : i8 to i64
  %1 = arith.extui %amount : i8 to i64
  %2 = arith.shrui %0, %1 : i64
  %3 = arith.trunci %2 : i64 to i8
  return %3 : i8
}
func.func @five_by_zero() -> i8 {
  %c5 = arith.constant 5 : i8
  %c0 = arith.constant 0 : i8
  %0 = call @f(%c5, %c0) : (i8, i8) -> i8
  return %0 : i8
}
