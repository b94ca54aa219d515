// RUN: mlir-opt %s --affine-loop-coalescing | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: index) {
  affine.for %arg1 = max #map()[%arg0] to 8 {
    affine.for %arg2 = 0 to #map1(%arg1) {
      affine.for %arg3 = 0 to 8 {
      }
    }
  }
  return
}
