// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: i32, %arg1: i32) -> i32 {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %0 = scf.for %arg2 = %c-2147483648_i32 to %c0_i32 step %c2147483647_i32 iter_args(%arg3 = %arg0) -> (i32)  : i32 {
      scf.yield %arg1 : i32
    }
    return %0 : i32
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: i32, %arg1: i32) -> i32 {
// WRONG-NEXT: return %arg0 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
