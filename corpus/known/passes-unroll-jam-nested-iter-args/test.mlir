// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam{unroll-jam-factor=2}))' | mlir-opt -o /dev/null

// The input is valid, so the output should verify.

func.func @f(%c: i1, %x: i8) {
  affine.for %i = 0 to 2 {
    scf.if %c {
      %0 = affine.for %j = 0 to 2 iter_args(%y = %x) -> (i8) {
        affine.yield %y : i8
      }
    }
  }
  return
}
