// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.
//      %arg1 = {a = 3}
//      event 1, the call of @f, returns {a = 4}

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     !fir.ref<!fir.type<t{a:i32}>>)
//  CHECK-LABEL: func.func @g(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>, %[[ARG1:.+]]: i1, %[[ARG2:.+]]: !fir.type<t{a:i32}>) {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.type<t{a:i32}>
//   CHECK-NEXT:   fir.store %[[ARG2]] to %[[ALLOCA]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   fir.call @f(%[[ARG0]]) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
//   CHECK-NEXT:   cf.cond_br %[[ARG1]], ^[[BB1:.+]], ^[[BB2:.+]]{{$}}
//   CHECK-NEXT: ^[[BB1]]:
//   CHECK-NEXT:   return
//   CHECK-NEXT: ^[[BB2]]:
//   CHECK-NEXT:   fir.copy %[[ALLOCA]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func private @f() -> !fir.type<t{a:i32}>
func.func @g(%arg0: i1, %arg1: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.alloca !fir.type<t{a:i32}>
  %1 = fir.alloca !fir.type<t{a:i32}>
  fir.store %arg1 to %1 : !fir.ref<!fir.type<t{a:i32}>>
  %2 = fir.call @f() : () -> !fir.type<t{a:i32}>
  fir.save_result %2 to %0 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  cf.cond_br %arg0, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  %3 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
  return %3 : !fir.type<t{a:i32}>
^bb2:  // pred: ^bb0
  %4 = fir.load %1 : !fir.ref<!fir.type<t{a:i32}>>
  return %4 : !fir.type<t{a:i32}>
}
