// RUN: mlir-opt %s --loop-invariant-code-motion | FileCheck %s

// The outer loop may not run, so the loop with the poison bound stays inside
// it.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[N:.+]]: index,
//       CHECK:   %[[BOUND:.+]] = ub.poison : index
//  CHECK-NEXT:   scf.for %{{.+}} to %[[N]] step
//  CHECK-NEXT:     scf.for %{{.+}} to %[[BOUND]] step
func.func @f(%n: index, %x: i8) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %bound = ub.poison : index
  %0 = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> (i8) {
    %1 = scf.for %j = %c0 to %bound step %c1 iter_args(%b = %x) -> (i8) {
      %2 = arith.addi %b, %b : i8
      scf.yield %2 : i8
    }
    scf.yield %1 : i8
  }
  return %0 : i8
}
