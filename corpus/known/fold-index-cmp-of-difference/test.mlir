// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: index, %arg1: index) -> i1 {
    %0 = index.sub %arg0, %arg1
    %c0 = arith.constant 0 : index
    %1 = index.cmp uge(%0, %c0)
    return %1 : i1
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: index, %arg1: index) -> i1 {
// WRONG-NEXT: %0 = index.cmp uge(%arg0, %arg1)
// WRONG-NEXT: return %0 : i1
// WRONG-NEXT: }
// WRONG-NEXT: }
