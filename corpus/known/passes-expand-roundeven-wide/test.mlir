// RUN: mlir-opt %s --math-expand-ops | FileCheck %s

// The expansion needs -1, the top bit of the mantissa (2^111), and the mask of
// all its bits (2^112 - 1).

// CHECK-LABEL: func.func private @roundeven(
//   CHECK-DAG:   arith.constant -1 : i128
//   CHECK-DAG:   arith.constant 2596148429267413814265248164610048 : i128
//   CHECK-DAG:   arith.constant 5192296858534827628530496329220095 : i128
func.func private @roundeven(%x: f128) -> f128 {
  %0 = math.roundeven %x : f128
  return %0 : f128
}
func.func @f() -> f128 {
  %x = arith.constant 2.5 : f128
  %0 = call @roundeven(%x) : (f128) -> f128
  return %0 : f128
}
