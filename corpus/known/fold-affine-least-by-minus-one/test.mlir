// RUN: mlir-opt %s --canonicalize > /dev/null

// Folding a floordiv whose quotient overflows does not crash.
func.func @f() -> index {
  %min = arith.constant -9223372036854775808 : index
  %minus_one = arith.constant -1 : index
  %0 = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%min, %minus_one]
  return %0 : index
}
