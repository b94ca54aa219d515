// RUN: mlir-opt %s --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// CHECK: {{^}}0{{$}}
func.func @round_down(%x: f64) -> f32 {
  %0 = arith.truncf %x downward : f64 to f32
  return %0 : f32
}
// Rounded down, 0.9999999999 stays below 1, so its integer part is 0.
func.func @main() -> i32 {
  %x = arith.constant 0.9999999999 : f64
  %0 = call @round_down(%x) : (f64) -> f32
  %1 = arith.fptosi %0 : f32 to i32
  return %1 : i32
}
