// RUN: mlir-opt %s --affine-loop-invariant-code-motion | FileCheck %s

// The loop may not run and %y may be zero, so the division must stay inside it.

// CHECK-LABEL: func.func @f(
//   CHECK-NOT:   arith.divui
//       CHECK:   affine.for
//       CHECK:     arith.divui
func.func @f(%n: index, %x: i32, %y: i32) -> i32 {
  %r = affine.for %i = 0 to %n iter_args(%last = %x) -> i32 {
    %q = arith.divui %x, %y : i32
    affine.yield %q : i32
  }
  return %r : i32
}
