// RUN: fir-opt %s --flang-licm | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) {
//    CHECK-DAG:   %[[C0:.+]] = arith.constant 0 : index
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   fir.do_loop %[[ARG1:.+]] = %[[C1]] to %[[C0]] step %[[C1]] {
//   CHECK-NEXT:     fir.do_loop %[[ARG2:.+]] = %[[C0]] to %[[C1]] step %[[ARG0]] {
//   CHECK-NEXT:     }
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%step: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %c0 step %c1 {
    fir.do_loop %j = %c0 to %c1 step %step {
    }
  }
  return
}
