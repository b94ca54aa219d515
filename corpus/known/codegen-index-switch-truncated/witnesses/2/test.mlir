// RUN: mlir-opt %s --convert-scf-to-cf --canonicalize | FileCheck %s

// The index 0 does not match the case 2^32.

// CHECK-LABEL: func.func @f(
//  CHECK-NEXT:   %[[NO:.+]] = arith.constant 0 : i32
//  CHECK-NEXT:   return %[[NO]] : i32
func.func @f() -> i32 {
  %i = arith.constant 0 : index
  %no = arith.constant 0 : i32
  %yes = arith.constant 1 : i32
  %0 = scf.index_switch %i -> i32
  case 4294967296 {
    scf.yield %yes : i32
  }
  default {
    scf.yield %no : i32
  }
  return %0 : i32
}
