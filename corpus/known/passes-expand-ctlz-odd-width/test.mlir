// RUN: mlir-opt %s --math-expand-ops --inline --canonicalize | FileCheck %s

// The i3 value 1 has two leading zeros.
// CHECK-LABEL: func.func @ctlz_of_one(
//       CHECK:   %[[TWO:.+]] = arith.constant 2 : i3
//       CHECK:   return %[[TWO]] : i3
func.func @f(%arg0: i3) -> i3 {
  %0 = math.ctlz %arg0 : i3
  return %0 : i3
}
func.func @ctlz_of_one() -> i3 {
  %one = arith.constant 1 : i3
  %0 = call @f(%one) : (i3) -> i3
  return %0 : i3
}
