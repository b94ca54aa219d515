// RUN: mlir-opt %s --canonicalize --lower-affine --inline --canonicalize | FileCheck %s

// No step of the map overflows for 4, so simplifying it must keep the result.

// CHECK-LABEL: func.func @main(
//       CHECK:   %[[RESULT:.+]] = arith.constant 4611686018427387902 : index
//       CHECK:   return %[[RESULT]] : index
func.func @main() -> index {
  %c4 = arith.constant 4 : index
  %0 = call @f(%c4) : (index) -> index
  return %0 : index
}
func.func @f(%x: index) -> index {
  %max = arith.constant 9223372036854775807 : index
  %0 = affine.apply affine_map<()[s0, s1] -> ((s0 - s1 + 1) floordiv 2)>()[%max, %x]
  return %0 : index
}
