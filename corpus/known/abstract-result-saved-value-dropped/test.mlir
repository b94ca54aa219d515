// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.
//      %arg1 = &{a = 1}

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.type<t{a:i32}>, %[[ARG1:.+]]: !fir.ref<!fir.type<t{a:i32}>>) {
//   CHECK-NEXT:   fir.store %[[ARG0]] to %[[ARG1]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
  fir.save_result %arg0 to %arg1 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}
