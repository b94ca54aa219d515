// RUN: mlir-opt %s --arith-expand --inline --canonicalize | FileCheck %s

// -1 divided by 2 rounds down to -1. The passes after the expansion only fold
// the call to a constant.

// CHECK-LABEL: func.func @caller(
//       CHECK:   %[[RESULT:.+]] = arith.constant -1 : i128
//       CHECK:   return %[[RESULT]] :
func.func @f(%n: i128, %m: i128) -> i128 {
  %0 = arith.floordivsi %n, %m : i128
  return %0 : i128
}
func.func @caller() -> i128 {
  %n = arith.constant -1 : i128
  %m = arith.constant 2 : i128
  %0 = call @f(%n, %m) : (i128, i128) -> i128
  return %0 : i128
}
