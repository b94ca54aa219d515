// RUN: mlir-opt %s --remove-dead-values > /dev/null

// The command gives an output or a diagnostic, and does not crash.

func.func @f(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
  %false = arith.constant false
  cf.switch %false : i1, [
    default: ^bb3,
    0: ^bb3,
    1: ^bb1
  ]
^bb1:  // pred: ^bb0
  cf.br ^bb2(%arg1 : i8)
^bb2(%0: i8):  // pred: ^bb1
  %1 = call @g(%0) : (i8) -> i8
  return %arg2 : i8
^bb3:  // 2 preds: ^bb0, ^bb0
  %2 = call @g(%arg0) : (i8) -> i8
  return %2 : i8
}
func.func private @g(%arg0: i8) -> i8 {
  return %arg0 : i8
}
