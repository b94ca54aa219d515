// RUN: mlir-opt %s --remove-dead-values > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %true = arith.constant true
  cf.cond_br %true, ^bb2(%arg1 : i8), ^bb1
^bb1:
  cf.br ^bb2(%arg0 : i8)
^bb2(%0: i8):
  %1 = scf.for %arg3 = %0 to %arg2 step %arg2 iter_args(%arg4 = %arg1) -> (i8) : i8 {
    scf.yield %arg2 : i8
  }
  return %1 : i8
}
