// RUN: fir-opt %s --flang-licm | FileCheck %s

// The output should behave as the input does.
//      %arg1 = -1
//      %arg2 = 0

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index, %[[ARG1:.+]]: i8, %[[ARG2:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[C1:.+]] = arith.constant 1 : index
//   CHECK-NEXT:   %[[DO_LOOP:.+]] = fir.do_loop %[[ARG3:.+]] = %[[C1]] to %[[ARG0]] step %[[C1]] iter_args(%[[ARG4:.+]] = %[[ARG1]]) -> (i8) {
//   CHECK-NEXT:     %[[REMSI:.+]] = arith.remsi %[[ARG1]], %[[ARG2]] : i8
//   CHECK-NEXT:     fir.result %[[REMSI]] : i8
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return %[[DO_LOOP]] : i8
//   CHECK-NEXT: }
func.func @f(%n: index, %a: i8, %b: i8) -> i8 {
  %c1 = arith.constant 1 : index
  %0 = fir.do_loop %i = %c1 to %n step %c1 iter_args(%r = %a) -> (i8) {
    %1 = arith.remsi %a, %b : i8
    fir.result %1 : i8
  }
  return %0 : i8
}
