// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The loop has 128 iterations, although 128 does not fit in a signed i8.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[RESULT:.+]] = scf.for
//       CHECK:   return %[[RESULT]] : i8
func.func @f() -> i8 {
  %lb = arith.constant -64 : i8
  %ub = arith.constant 64 : i8
  %c1 = arith.constant 1 : i8
  %0 = scf.for %i = %lb to %ub step %c1 iter_args(%last = %lb) -> (i8) : i8 {
    scf.yield %i : i8
  }
  return %0 : i8
}
