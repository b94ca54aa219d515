// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: index) -> index {
    %0 = arith.index_cast %arg0 : index to i32
    %1 = arith.index_cast %0 : i32 to index
    return %1 : index
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: index) -> index {
// WRONG-NEXT: return %arg0 : index
// WRONG-NEXT: }
// WRONG-NEXT: }
