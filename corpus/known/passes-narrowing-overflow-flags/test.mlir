// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s

// The sum is either narrowed without nsw, or left as it is.

// CHECK-LABEL: func.func @f(
//       CHECK:   arith.addi %[[X:[0-9]+]], %[[X]] {{(overflow<nuw> )?: i8|overflow<nsw> : i16}}
func.func @f(%x: i16) -> i16 {
  %c64 = arith.constant 64 : i16
  %0 = arith.minui %x, %c64 : i16
  %1 = arith.addi %0, %0 overflow<nsw> : i16
  return %1 : i16
}
