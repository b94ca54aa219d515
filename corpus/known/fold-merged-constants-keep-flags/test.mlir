// RUN: mlir-opt %s --canonicalize | FileCheck %s

// 127 + 1 wraps in i8, so the two nsw additions must not be merged into one
// with nsw.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   arith.addi %{{.+}}, %c-128_i8 overflow<nsw>
//       CHECK:   return
func.func @f(%arg0: i8) -> i8 {
  %c127_i8 = arith.constant 127 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.addi %arg0, %c127_i8 overflow<nsw> : i8
  %1 = arith.addi %0, %c1_i8 overflow<nsw> : i8
  return %1 : i8
}
