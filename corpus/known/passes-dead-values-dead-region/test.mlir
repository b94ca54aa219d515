// RUN: mlir-opt %s --remove-dead-values | mlir-opt -o /dev/null

// %x is dead, but is still an operand of the scf.yield when it is erased.

func.func private @g(%c: i1, %x: i32, %y: i32) -> i32 {
  %0:2 = scf.if %c -> (i32, i32) {
    scf.yield %x, %y : i32, i32
  } else {
    scf.yield %y, %y : i32, i32
  }
  return %0#1 : i32
}
func.func @f(%c: i1, %a: i32) -> i32 {
  %0 = call @g(%c, %a, %a) : (i1, i32, i32) -> i32
  return %0 : i32
}
