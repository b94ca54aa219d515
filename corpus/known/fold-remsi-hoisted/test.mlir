// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// The divisor may be zero and the loop may not run, so the remainder stays in
// it.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   arith.remsi
//       CHECK:   scf.for
//       CHECK:     %[[REM:.+]] = arith.remsi
//       CHECK:     scf.yield %[[REM]]
func.func @f(%n: index, %a: i8, %b: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%r = %a) -> (i8) {
    %1 = arith.remsi %a, %b : i8
    scf.yield %1 : i8
  }
  return %0 : i8
}
