// RUN: fir-opt %s --promote-to-affine | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i1) {
//    CHECK-DAG:   %[[C1:.+]] = arith.constant 1 : index
//    CHECK-DAG:   %[[C2:.+]] = arith.constant 2 : index
//   CHECK-NEXT:   %[[SELECT:.+]] = arith.select %[[ARG0]], %[[C1]], %[[C2]] : index
//   CHECK-NEXT:   fir.do_loop %[[ARG1:.+]] = %[[C1]] to %[[C2]] step %[[SELECT]] {
//   CHECK-NEXT:     func.call @use(%[[ARG1]]) : (index) -> ()
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
//  CHECK-LABEL: func.func private @use(
//   CHECK-SAME:     index)
func.func @f(%one: i1) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %step = arith.select %one, %c1, %c2 : index
  fir.do_loop %i = %c1 to %c2 step %step {
    func.call @use(%i) : (index) -> ()
  }
  return
}
func.func private @use(index)
