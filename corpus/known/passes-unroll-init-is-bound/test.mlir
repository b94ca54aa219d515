// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll))' | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f() {
  affine.for %i = 0 to 2 {
    %0 = affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<(d0) -> (d0 + 6)>(%i) iter_args(%a = %i) -> (index) {
      %1 = arith.addi %a, %j : index
      affine.yield %1 : index
    }
  }
  return
}
