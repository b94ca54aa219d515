// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: i64) -> i32 {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shrsi %arg0, %c32_i64 : i64
    %1 = arith.trunci %0 overflow<nsw> : i64 to i32
    return %1 : i32
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: i64) -> i32 {
// WRONG-NEXT: %c32_i64 = arith.constant 32 : i64
// WRONG-NEXT: %0 = arith.shrui %arg0, %c32_i64 : i64
// WRONG-NEXT: %1 = arith.trunci %0 overflow<nsw> : i64 to i32
// WRONG-NEXT: return %1 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
