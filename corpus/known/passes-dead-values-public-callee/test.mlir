// RUN: mlir-opt %s --remove-dead-values | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f() {
  %c0_i8 = arith.constant 0 : i8
  call @g(%c0_i8) : (i8) -> ()
  return
}
func.func @g(%arg0: i8) {
  return
}
