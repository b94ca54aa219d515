// RUN: mlir-opt %s --affine-simplify-structures | FileCheck %s

// The condition depends on the arguments, so both branches must stay.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[RESULT:.+]] = affine.if
//       CHECK:   } else {
//       CHECK:   return %[[RESULT]] : i8
func.func @f(%a: index, %b: index, %then: i8, %else: i8) -> i8 {
  %0 = affine.if affine_set<()[s0, s1] : (s0 mod s1 == 0)>()[%a, %b] -> i8 {
    affine.yield %then : i8
  } else {
    affine.yield %else : i8
  }
  return %0 : i8
}
