// RUN: mlir-opt %s --convert-vector-to-llvm | FileCheck %s

// The output should behave as the input does.
//      %arg1 = [-Inf, +Inf]

// CHECK-LABEL: func.func @f(
//       CHECK:   llvm.mlir.constant({{(dense<)?}}0x7F800000
//       CHECK:   reduce.fminimum
func.func @f(%mask: vector<2xi1>, %v: vector<2xf32>) -> f32 {
  %r = vector.mask %mask { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
