// RUN: mlir-opt %s --math-extend-to-supported-types | FileCheck %s

// A subnormal f16 is normal in f32, so the operand must not be extended.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[X:.+]]: f16)
//       CHECK:   math.isnormal %[[X]] : f16
func.func @f(%arg0: f16) -> i1 {
  %0 = math.isnormal %arg0 : f16
  return %0 : i1
}
