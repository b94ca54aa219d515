// RUN: mlir-opt %s --math-expand-ops --convert-to-llvm | mlir-runner | FileCheck %s

// 4097 * 4097 - 16785408 is 1. If the product is rounded to f32 first, it is 0.

// CHECK: {{^1(\.0+e\+00)?$}}
func.func @f(%a: f32, %b: f32, %c: f32) -> f32 {
  %0 = math.fma %a, %b, %c : f32
  return %0 : f32
}
func.func @main() -> f32 {
  %a = arith.constant 4097.0 : f32
  %c = arith.constant -16785408.0 : f32
  %0 = call @f(%a, %a, %c) : (f32, f32, f32) -> f32
  return %0 : f32
}
