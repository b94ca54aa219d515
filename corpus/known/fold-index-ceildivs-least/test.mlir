// RUN: mlir-opt %s --pass-pipeline='builtin.module(canonicalize{enable-patterns=none region-simplify=disabled})' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f() -> index {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c2 = arith.constant 2 : index
    %0 = index.ceildivs %c-9223372036854775808, %c2
    return %0 : index
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f() -> index {
// WRONG-NEXT: %idx4611686018427387904 = index.constant 4611686018427387904
// WRONG-NEXT: return %idx4611686018427387904 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
