// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// -128 divided by 2 is -64.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[RESULT:.+]] = arith.constant -64 : i8
//       CHECK:   return %[[RESULT]] : i8
func.func @f() -> i8 {
  %min = arith.constant -128 : i8
  %c2 = arith.constant 2 : i8
  %0 = arith.ceildivsi %min, %c2 : i8
  return %0 : i8
}
