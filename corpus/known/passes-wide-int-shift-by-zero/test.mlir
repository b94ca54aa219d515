// RUN: mlir-opt %s --arith-emulate-wide-int --inline --canonicalize | FileCheck %s

// A shift by zero returns its operand, whose low half is 5 here. No bit of the
// high half may move into it.

// CHECK-LABEL: func.func @by_zero(
//       CHECK:   %[[LOW:.+]] = arith.constant 5 : i32
//       CHECK:   return %[[LOW]] : i32
func.func @f(%x: i64, %amount: i64) -> i64 {
  %0 = arith.shrui %x, %amount : i64
  return %0 : i64
}
func.func @by_zero() -> i32 {
  %x = arith.constant 0x200000005 : i64
  %c0 = arith.constant 0 : i64
  %0 = call @f(%x, %c0) : (i64, i64) -> i64
  %1 = arith.trunci %0 : i64 to i32
  return %1 : i32
}
