// RUN: fir-opt %s --flang-licm | FileCheck %s

// The inner loop must stay where it is, as its step may be zero if the outer
// loop does not run.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %{{.+}}: index, %[[STEP:.+]]: index)
//       CHECK:   %[[C1:.+]] = arith.constant 1 : index
//       CHECK:   fir.do_loop {{.*}} step %[[C1]]
//       CHECK:     fir.do_loop {{.*}} step %[[STEP]]
func.func @f(%n: index, %step: index) -> index {
  %c1 = arith.constant 1 : index
  %r = fir.do_loop %i = %c1 to %n step %c1 iter_args(%a = %c1) -> (index) {
    %last = fir.do_loop %j = %c1 to %n step %step iter_args(%b = %c1) -> (index) {
      fir.result %j : index
    }
    fir.result %last : index
  }
  return %r : index
}
