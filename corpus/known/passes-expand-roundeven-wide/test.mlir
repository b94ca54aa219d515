// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// The constants are -1, the top bit of the mantissa, and all of its 112 bits.
// CHECK-LABEL: func.func @f(
//   CHECK-DAG:   arith.constant -1 : i128
//   CHECK-DAG:   arith.constant 2596148429267413814265248164610048 : i128
//   CHECK-DAG:   arith.constant 5192296858534827628530496329220095 : i128
func.func @f(%x: f128) -> f128 {
  %0 = math.roundeven %x : f128
  return %0 : f128
}
