// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s

// A shift by 12 must not be narrowed to i8.

// CHECK-LABEL: func.func @f(
//       CHECK:   arith.shrsi %{{.+}}, %{{.+}} : i16
func.func @f(%arg0: i8) -> i16 {
  %0 = arith.extsi %arg0 : i8 to i16
  %c12_i16 = arith.constant 12 : i16
  %1 = arith.shrsi %0, %c12_i16 : i16
  return %1 : i16
}
