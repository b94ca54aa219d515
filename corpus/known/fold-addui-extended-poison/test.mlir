// RUN: mlir-opt %s --canonicalize > /dev/null

// Folding addui_extended with a poison operand does not crash.
func.func @f(%arg0: i8) -> i1 {
  %0 = ub.poison : i8
  %sum, %overflow = arith.addui_extended %arg0, %0 : i8, i1
  return %overflow : i1
}
