// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: i32) -> i32 {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %0 = arith.addi %arg0, %c2147483647_i32 overflow<nsw> : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.addi %0, %c1_i32 overflow<nsw> : i32
    return %1 : i32
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: i32) -> i32 {
// WRONG-NEXT: %c-2147483648_i32 = arith.constant -2147483648 : i32
// WRONG-NEXT: %0 = arith.addi %arg0, %c-2147483648_i32 overflow<nsw> : i32
// WRONG-NEXT: return %0 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
