// RUN: mlir-opt %s --remove-dead-values | mlir-opt -o /dev/null

// All branches to ^join must agree with it on the number of arguments.

func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^join(%a : i32), ^other
^other:
  cf.br ^join(%b : i32)
^join(%unused: i32):
  return %b : i32
}
