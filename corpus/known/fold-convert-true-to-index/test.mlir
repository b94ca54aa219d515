// RUN: fir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f() -> index {
    %true = arith.constant true
    %0 = fir.convert %true : (i1) -> index
    return %0 : index
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f() -> index {
// WRONG-NEXT: %c-1 = arith.constant -1 : index
// WRONG-NEXT: return %c-1 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
