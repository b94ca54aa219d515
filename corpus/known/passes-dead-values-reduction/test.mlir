// RUN: mlir-opt %s --remove-dead-values > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%init: i8, %again: i1) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%init) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    scf.reduce(%c1_i8 : i8) {
    ^bb0(%a: i8, %b: i8):
      %1 = arith.addi %a, %b : i8
      scf.reduce.return %1 : i8
    }
  }
  %2 = scf.while (%a = %0) : (i8) -> i8 {
    scf.condition(%again) %a : i8
  } do {
  ^bb0(%a: i8):
    scf.yield %init : i8
  }
  return %2 : i8
}
