// RUN: mlir-opt %s --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// expm1(-0.0) is -0.0, which has only the sign bit set. If the first pass
// leaves the op alone, it becomes a call to libm.

// CHECK: -2147483648
func.func @f(%x: f32) -> f32 {
  %0 = math.expm1 %x : f32
  return %0 : f32
}
func.func @main() -> i32 {
  %zero = arith.constant -0.0 : f32
  %0 = call @f(%zero) : (f32) -> f32
  %1 = arith.bitcast %0 : f32 to i32
  return %1 : i32
}
