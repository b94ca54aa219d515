// RUN: mlir-opt %s --convert-vector-to-llvm --convert-to-llvm | mlir-runner | FileCheck %s

// Only the first lane is active, so its value is the maximum.

// CHECK: -2.5
func.func @f(%v: vector<2xf32>, %mask: vector<2xi1>) -> f32 {
  %r = vector.mask %mask { vector.reduction <maximumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
func.func @main() -> f32 {
  %v = arith.constant dense<[-2.5, 1.0]> : vector<2xf32>
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %r = call @f(%v, %mask) : (vector<2xf32>, vector<2xi1>) -> f32
  return %r : f32
}
