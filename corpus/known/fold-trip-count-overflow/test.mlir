// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The loop runs, so the result is the second argument, whether or not the loop is kept.
// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %{{.+}}: i8, %[[SECOND:.+]]: i8)
//       CHECK:   {{scf.yield|return}} %[[SECOND]] : i8
func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %c-128_i8 = arith.constant -128 : i8
  %c0_i8 = arith.constant 0 : i8
  %c127_i8 = arith.constant 127 : i8
  %0 = scf.for %arg2 = %c-128_i8 to %c0_i8 step %c127_i8 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
    scf.yield %arg1 : i8
  }
  return %0 : i8
}
