// RUN: fir-opt %s --pass-pipeline='builtin.module(canonicalize)' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f1(%arg0: i8) -> index {
    %0 = fir.convert %arg0 : (i8) -> ui8
    %1 = fir.convert %0 : (ui8) -> index
    return %1 : index
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f1(%{{[^ ,:)]+}}: i8) -> index {
// WRONG-NEXT: %{{[^ ,:)]+}} = fir.convert %{{[^ ,:)]+}} : (i8) -> index
// WRONG-NEXT: return %{{[^ ,:)]+}} : index
// WRONG-NEXT: }
// WRONG-NEXT: }
