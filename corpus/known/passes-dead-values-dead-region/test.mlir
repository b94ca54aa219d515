// RUN: mlir-opt %s --remove-dead-values > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f(%arg0: i8) -> i8 {
  %0 = call @g(%arg0, %arg0) : (i8, i8) -> i8
  return %0 : i8
}
func.func private @g(%arg0: i8, %arg1: i8) -> i8 {
  %false = arith.constant false
  %0:2 = scf.if %false -> (i8, i8) {
    scf.yield %arg0, %arg1 : i8, i8
  } else {
    scf.yield %arg1, %arg1 : i8, i8
  }
  return %0#1 : i8
}
