// RUN: mlir-opt %s --affine-loop-tile | mlir-opt -o /dev/null

// The input verifies, so the output does too.

#map = affine_map<()[s0] -> (s0, 0)>
#map1 = affine_map<(d0) -> ((-d0 + 6) ceildiv 3)>
func.func @f(%arg0: index) {
  affine.for %arg1 = max #map()[%arg0] to 6 {
    affine.for %arg2 = 0 to #map1(%arg1) {
    }
  }
  return
}
