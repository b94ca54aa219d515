// RUN: mlir-opt %s --remove-dead-values > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: i8, %arg1: i1, %arg2: i8) -> i8 {
  %c0_i32 = arith.constant 0 : i32
  cf.switch %c0_i32 : i32, [
    default: ^bb1,
    4294967295: ^bb2
  ]
^bb1:  // pred: ^bb0
  cf.br ^bb3(%arg0 : i8)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg2 : i8)
^bb3(%0: i8):  // 2 preds: ^bb1, ^bb2
  %1 = scf.while : () -> i8 {
    scf.condition(%arg1) %0 : i8
  } do {
  ^bb0(%arg3: i8):
    scf.yield
  }
  return %1 : i8
}
