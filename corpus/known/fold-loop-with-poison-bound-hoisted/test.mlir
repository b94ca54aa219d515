// RUN: mlir-opt %s --loop-invariant-code-motion | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: i32) {
    %0 = affine.parallel (%arg1) = (0) to (0) reduce ("muli") -> (i32) {
      %1 = ub.poison : index
      %2:2 = affine.parallel (%arg2) = (symbol(%1) - 4) to (symbol(%1) - 2) reduce ("andi", "addi") -> (i32, i32) {
        affine.yield %arg0, %arg0 : i32, i32
      }
      affine.yield %2#1 : i32
    }
    return
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: i32) {
// WRONG-NEXT: %0 = ub.poison : index
// WRONG-NEXT: %1:2 = affine.parallel (%arg1) = (symbol(%0) - 4) to (symbol(%0) - 2) reduce ("andi", "addi") -> (i32, i32) {
// WRONG-NEXT: affine.yield %arg0, %arg0 : i32, i32
// WRONG-NEXT: }
// WRONG-NEXT: %2 = affine.parallel (%arg1) = (0) to (0) reduce ("muli") -> (i32) {
// WRONG-NEXT: affine.yield %1#1 : i32
// WRONG-NEXT: }
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
