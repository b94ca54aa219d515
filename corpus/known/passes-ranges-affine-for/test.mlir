// RUN: mlir-opt %s --pass-pipeline='builtin.module(int-range-optimizations)' > /dev/null

// The command should give an output or a diagnostic, and not crash.

#map = affine_map<()[s0] -> (s0, 6)>
func.func @f(%arg0: index) {
  affine.for %arg1 = 1 to min #map()[%arg0] step 3 {
  }
  return
}
