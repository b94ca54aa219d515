// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s

// The dividend can be above 255 as an unsigned value, so the unsigned
// remainder must not be narrowed to i8.

// CHECK-LABEL: func.func @f(
//       CHECK:   arith.remui %{{.+}}, %{{.+}} : i16
func.func @f(%x: i8) -> i16 {
  %c7 = arith.constant 7 : i16
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.remui %0, %c7 : i16
  return %1 : i16
}
