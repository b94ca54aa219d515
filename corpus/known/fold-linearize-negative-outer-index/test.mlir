// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = affine.linearize_index disjoint [%arg1, %arg0] by (1, 4) : index
    return %0 : index
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: index, %arg1: index) -> index {
// WRONG-NEXT: return %arg0 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
