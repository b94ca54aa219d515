// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.
//      %arg1 = {a = 2}

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>, %[[ARG1:.+]]: !fir.type<t{a:i32}>, %[[ARG2:.+]]: !fir.type<t{a:i32}>) {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.type<t{a:i32}>
//   CHECK-NEXT:   fir.store %[[ARG2]] to %[[ALLOCA]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   %[[LOAD:.+]] = fir.load %[[ALLOCA]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   fir.store %[[ARG1]] to %[[ALLOCA]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   fir.store %[[LOAD]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: !fir.type<t{a:i32}>, %arg1: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.alloca !fir.type<t{a:i32}>
  fir.store %arg1 to %0 : !fir.ref<!fir.type<t{a:i32}>>
  %1 = fir.load %0 : !fir.ref<!fir.type<t{a:i32}>>
  fir.store %arg0 to %0 : !fir.ref<!fir.type<t{a:i32}>>
  return %1 : !fir.type<t{a:i32}>
}
