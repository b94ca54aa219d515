// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll{unroll-up-to-factor}))' -o /dev/null

// A loop with no iterations must not be unrolled by a factor of zero.

func.func @f(%m: memref<i8>, %x: i8) {
  affine.for %i = 0 to 0 {
    affine.store %x, %m[] : memref<i8>
  }
  return
}
