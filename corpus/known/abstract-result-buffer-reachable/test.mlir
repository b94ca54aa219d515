// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.
//      event 1, the call of @f, returns {a = 1}

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>)
//  CHECK-LABEL: func.func @g(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>) {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.type<t{a:i32}>
//   CHECK-NEXT:   fir.call @f(%[[ALLOCA]], %[[ARG0]]) : (!fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>) -> ()
//   CHECK-NEXT:   fir.copy %[[ALLOCA]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func private @f(!fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}>
func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
  %0 = fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.type<t{a:i32}>
  fir.save_result %0 to %arg0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}
