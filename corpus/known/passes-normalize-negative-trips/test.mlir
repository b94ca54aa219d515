// RUN: mlir-opt %s --affine-loop-normalize=promote-single-iter --canonicalize | FileCheck %s

// The loop from 0 to -1 never runs, so its result is the initial value.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[INIT:[^:]+]]: i8,
//       CHECK:   return %[[INIT]] : i8
func.func @f(%init: i8, %x: i8) -> i8 {
  %0 = affine.for %i = 0 to min affine_map<() -> (1, -1)>() iter_args(%a = %init) -> (i8) {
    affine.yield %x : i8
  }
  return %0 : i8
}
