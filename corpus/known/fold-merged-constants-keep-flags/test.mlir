// RUN: mlir-opt %s --canonicalize | FileCheck %s

// Either the merged addition loses nsw, or the additions stay apart.
// CHECK-LABEL: func.func @f(
//       CHECK:   %[[SUM:.+]] = arith.addi {{%arg0, %c-128_i8|%0, %c1_i8 overflow<nsw>}} : i8
//       CHECK:   return %[[SUM]] : i8
func.func @f(%arg0: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.addi %arg0, %c127_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c1_i8 overflow<nsw> : i8
  return %1 : i8
}
