// RUN: mlir-opt %s --canonicalize > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: i8) -> i1 {
  %0 = ub.poison : i8
  %sum, %overflow = arith.addui_extended %arg0, %0 : i8, i1
  return %overflow : i1
}
