// RUN: mlir-opt %s --scf-for-loop-range-folding | FileCheck %s

// This was miscompiled. In @f: the output is undefined: a loop's step is not positive at scf.for in @f, line 65
// with %arg0 = 113
//      %arg1 = 4
//      %arg2 = 124
//      %arg3 = -128

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8, %[[ARG3:.+]]: i8) {
//   CHECK-NEXT:   scf.for %[[ARG4:.+]] = %[[ARG3]] to %[[ARG2]] step %[[ARG1]]  : i8 {
//   CHECK-NEXT:     %[[MULI:.+]] = arith.muli %[[ARG4]], %[[ARG0]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i8) {
  scf.for %arg4 = %arg3 to %arg2 step %arg1  : i8 {
    %0 = arith.muli %arg4, %arg0 : i8
  }
  return
}
