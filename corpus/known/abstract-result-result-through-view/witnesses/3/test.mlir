// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>, %[[ARG1:.+]]: !fir.ref<!fir.type<t{a:i32}>>) {
//   CHECK-NEXT:   fir.copy %[[ARG1]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}> {
  %0 = fir.load %arg0 : !fir.ref<!fir.type<t{a:i32}>>
  return %0 : !fir.type<t{a:i32}>
}
