// RUN: mlir-opt %s --remove-dead-values | mlir-opt -o /dev/null

// @g is public and keeps its argument, so the call still needs an operand.

func.func @f() {
  %c0_i8 = arith.constant 0 : i8
  call @g(%c0_i8) : (i8) -> ()
  return
}
func.func @g(%arg0: i8) {
  return
}
