// RUN: mlir-opt %s --pass-pipeline='builtin.module(func.func(affine-loop-unroll))' | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<(d0) -> (d0 * -3)>
#map1 = affine_map<(d0) -> (d0 * -3 - 1)>
func.func @f() {
  affine.for %arg0 = 0 to 1 step 3 {
    %0 = affine.for %arg1 = #map(%arg0) to #map1(%arg0) iter_args(%arg2 = %arg0) -> (index) {
      %c0 = arith.constant 0 : index
      affine.yield %c0 : index
    }
  }
  return
}
