// RUN: mlir-opt %s --convert-to-llvm | mlir-translate --mlir-to-llvmir | llc -O0 | not FileCheck %s

module {
  func.func @f0(%arg0: f64) -> f32 {
    %0 = arith.truncf %arg0 downward : f64 to f32
    return %0 : f32
  }
}

// CHECK: f0:
// CHECK-NOT: mxcsr
// CHECK-NOT: fesetround
// CHECK: cvtsd2ss
