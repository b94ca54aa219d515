// RUN: mlir-opt %s --canonicalize | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i1, %arg4: i1) -> i32 {
    %0 = arith.muli %arg4, %arg4 overflow<nsw, nuw> : i1
    %1 = scf.if %arg0 -> (i32) {
      %2 = scf.if %0 -> (i32) {
        scf.yield %arg2 : i32
      } else {
        scf.yield %arg1 : i32
      }
      scf.yield %2 : i32
    } else {
      scf.yield %arg1 : i32
    }
    return %1 : i32
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i1, %arg4: i1) -> i32 {
// WRONG-NEXT: %0 = arith.muli %arg4, %arg4 overflow<nsw, nuw> : i1
// WRONG-NEXT: %1 = arith.andi %arg0, %0 : i1
// WRONG-NEXT: %2 = arith.select %1, %arg2, %arg1 : i32
// WRONG-NEXT: return %2 : i32
// WRONG-NEXT: }
// WRONG-NEXT: }
