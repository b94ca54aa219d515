// RUN: mlir-opt %s --canonicalize > /dev/null

// The command should give an output or a diagnostic, and not crash.

#map = affine_map<()[s0, s1] -> (s0 floordiv s1)>
func.func @f() -> index {
  %c-9223372036854775808 = arith.constant -9223372036854775808 : index
  %c-1 = arith.constant -1 : index
  %0 = affine.apply #map()[%c-9223372036854775808, %c-1]
  return %0 : index
}
