// RUN: mlir-opt %s --scf-for-loop-range-folding | FileCheck %s

// This was miscompiled. In @f: the output is undefined: a loop's counter overflows at scf.for in @f
// with %arg0 = 10097
//      %arg1 = 4
//      %arg2 = 23676
// this rests on a choice: a loop whose counter overflows is undefined

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i16, %[[ARG1:.+]]: i16, %[[ARG2:.+]]: i16) {
//   CHECK-NEXT:   %[[C0_I16:.+]] = arith.constant 0 : i16
//   CHECK-NEXT:   scf.for %[[ARG3:.+]] = %[[C0_I16]] to %[[ARG1]] step %[[ARG0]]  : i16 {
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[ARG3]], %[[ARG2]] : i16
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: i16, %arg1: i16, %arg2: i16) {
  %c0_i16 = arith.constant 0 : i16
  scf.for %arg3 = %c0_i16 to %arg1 step %arg0  : i16 {
    %0 = arith.addi %arg3, %arg2 : i16
  }
  return
}
