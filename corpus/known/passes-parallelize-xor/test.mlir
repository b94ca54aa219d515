// RUN: mlir-opt %s --affine-parallelize=parallel-reductions | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<(d0) -> (-d0 + 4)>
func.func @f(%arg0: i8, %arg1: i8, %arg2: index) {
  %0 = affine.for %arg3 = 0 to #map(%arg2) iter_args(%arg4 = %arg0) -> (i8) {
    %1 = arith.xori %arg4, %arg1 : i8
    affine.yield %1 : i8
  }
  return
}
