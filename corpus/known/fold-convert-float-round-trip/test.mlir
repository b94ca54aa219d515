// RUN: fir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: bf16) -> bf16 {
    %0 = fir.convert %arg0 : (bf16) -> f16
    %1 = fir.convert %0 : (f16) -> bf16
    return %1 : bf16
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: bf16) -> bf16 {
// WRONG-NEXT: return %arg0 : bf16
// WRONG-NEXT: }
// WRONG-NEXT: }
