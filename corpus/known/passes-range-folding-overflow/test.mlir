// RUN: mlir-opt %s --scf-for-loop-range-folding | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) {
//    CHECK-DAG:   %[[C0_I8:.+]] = arith.constant 0 : i8
//    CHECK-DAG:   %[[C1_I8:.+]] = arith.constant 1 : i8
//    CHECK-DAG:   %[[C100_I8:.+]] = arith.constant 100 : i8
//   CHECK-NEXT:   scf.for %[[ARG0:.+]] = %[[C0_I8]] to %[[C1_I8]] step %[[C100_I8]]  : i8 {
//   CHECK-NEXT:     %[[ADDI:.+]] = arith.addi %[[ARG0]], %[[C100_I8]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f() {
  %c0 = arith.constant 0 : i8
  %c1 = arith.constant 1 : i8
  %c100 = arith.constant 100 : i8
  scf.for %i = %c0 to %c1 step %c100 : i8 {
    %0 = arith.addi %i, %c100 : i8
  }
  return
}
