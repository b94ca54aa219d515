// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// The divisor may be zero if the loop does not run, so the division must stay
// in the loop.

// CHECK-LABEL: func.func @f(
//       CHECK:   scf.for
//       CHECK:     arith.floordivsi
//       CHECK:     scf.yield
func.func @f(%n: index, %a: i8, %b: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%last = %a) -> (i8) {
    %q = arith.floordivsi %a, %b : i8
    scf.yield %q : i8
  }
  return %0 : i8
}
