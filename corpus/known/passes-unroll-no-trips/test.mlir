// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-factor=2 unroll-up-to-factor}))' > /dev/null

// The command should give an output or a diagnostic, and not crash.

func.func @f() {
  affine.for %i = 0 to 0 {
    %c0 = arith.constant 0 : i8
  }
  return
}
