// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll))' | mlir-opt -o /dev/null

// %i is both the upper bound and the initial value of the inner loop. The output
// must verify.

func.func @f() {
  affine.for %i = 0 to 8 {
    %0 = affine.for %j = 0 to affine_map<(d0) -> (d0)>(%i) iter_args(%sum = %i) -> (index) {
      %1 = arith.addi %sum, %j : index
      affine.yield %1 : index
    }
  }
  return
}
