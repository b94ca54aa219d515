// RUN: mlir-opt %s --convert-vector-to-llvm | FileCheck %s

// This was miscompiled. In @f: result: expected +Inf, got 3.40282347E+38
// with %arg0 = [false, true]
//      %arg1 = [-Inf, +Inf]

// CHECK-LABEL: func.func @f(
//       CHECK:   llvm.mlir.constant({{(dense<)?}}0x7F800000
//       CHECK:   reduce.fminimum
func.func @f(%mask: vector<2xi1>, %v: vector<2xf32>) -> f32 {
  %r = vector.mask %mask { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
