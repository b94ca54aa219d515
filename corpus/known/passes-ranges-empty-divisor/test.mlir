// RUN: mlir-opt %s --int-range-optimizations > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: i8) {
  %c0_i8 = arith.constant 0 : i8
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.subi %c0_i8, %c1_i8 overflow<nsw, nuw> : i8
  %1 = arith.floordivsi %arg0, %0 : i8
  return
}
