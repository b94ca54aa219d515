// RUN: mlir-opt %s --arith-int-range-narrowing=int-bitwidths-supported=8 | FileCheck %s

// The operand can be above 127, so the signed minimum must not be narrowed to i8.

// CHECK-LABEL: func.func @f(
//       CHECK:   arith.minsi %{{.+}}, %{{.+}} : i16
func.func @f(%arg0: i8) -> i16 {
  %c0_i16 = arith.constant 0 : i16
  %0 = arith.extui %arg0 : i8 to i16
  %1 = arith.minsi %c0_i16, %0 : i16
  return %1 : i16
}
