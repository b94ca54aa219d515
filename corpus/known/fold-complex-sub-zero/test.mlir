// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f() -> complex<f32> {
    %cst = complex.constant [-0.000000e+00 : f32, 1.17549435E-38 : f32] : complex<f32>
    %cst_0 = complex.constant [-0.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %0 = complex.sub %cst, %cst_0 : complex<f32>
    return %0 : complex<f32>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f() -> complex<f32> {
// WRONG-NEXT: %cst = complex.constant [-0.000000e+00 : f32, 1.17549435E-38 : f32] : complex<f32>
// WRONG-NEXT: return %cst : complex<f32>
// WRONG-NEXT: }
// WRONG-NEXT: }
