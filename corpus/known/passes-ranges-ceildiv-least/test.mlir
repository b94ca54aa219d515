// RUN: mlir-opt %s --int-range-optimizations --canonicalize | FileCheck %s

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[RESULT:.+]] = arith.constant -1152921504606846976 : index
//       CHECK:   return %[[RESULT]] :
#map = affine_map<(d0) -> (d0 ceildiv 8)>
func.func @f() -> index {
  %c9223372036854775807 = arith.constant 9223372036854775807 : index
  %c1 = arith.constant 1 : index
  %0 = arith.addi %c9223372036854775807, %c1 : index
  %1 = affine.apply #map(%0)
  return %1 : index
}
