// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
    %0 = complex.sub %arg1, %arg0 : complex<f32>
    %1 = complex.add %0, %arg0 : complex<f32>
    return %1 : complex<f32>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: complex<f32>, %arg1: complex<f32>) -> complex<f32> {
// WRONG-NEXT: return %arg1 : complex<f32>
// WRONG-NEXT: }
// WRONG-NEXT: }
