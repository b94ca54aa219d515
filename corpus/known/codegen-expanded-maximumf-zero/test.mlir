// RUN: mlir-opt %s --arith-expand --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// The maximum of +0.0 and -0.0 is +0.0, which has no bit set.

// CHECK: {{^}}0{{$}}
func.func @maximum(%a: f32, %b: f32) -> f32 {
  %0 = arith.maximumf %a, %b : f32
  return %0 : f32
}
func.func @main() -> i32 {
  %plus = arith.constant 0.0 : f32
  %minus = arith.constant -0.0 : f32
  %0 = call @maximum(%plus, %minus) : (f32, f32) -> f32
  %1 = arith.bitcast %0 : f32 to i32
  return %1 : i32
}
