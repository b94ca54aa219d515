// RUN: mlir-opt %s --convert-math-to-llvm --convert-math-to-libm --convert-to-llvm | mlir-runner --entry-point-result=i32 | FileCheck %s

// The result is -0, which has only the sign bit set. The call keeps the op
// from being folded, and libm takes it if the first pass leaves it alone.
// CHECK: -2147483648
func.func @exp_minus_one(%x: f32) -> f32 {
  %0 = math.expm1 %x : f32
  return %0 : f32
}
func.func @main() -> i32 {
  %zero = arith.constant -0.0 : f32
  %0 = call @exp_minus_one(%zero) : (f32) -> f32
  %1 = arith.bitcast %0 : f32 to i32
  return %1 : i32
}
