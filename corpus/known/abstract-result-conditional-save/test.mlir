// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.
//      %arg1 = false
//      event 1, the call of @f, returns {a = 4}

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     !fir.ref<!fir.type<t{a:i32}>>)
//  CHECK-LABEL: func.func @g(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>, %[[ARG1:.+]]: i1) {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.type<t{a:i32}>
//   CHECK-NEXT:   fir.call @f(%[[ALLOCA]]) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
//   CHECK-NEXT:   fir.if %[[ARG1]] {
//   CHECK-NEXT:     fir.copy %[[ALLOCA]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   }
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>, %arg1: i1) {
  %0 = fir.call @f() : () -> !fir.type<t{a:i32}>
  fir.if %arg1 {
    fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  }
  return
}
