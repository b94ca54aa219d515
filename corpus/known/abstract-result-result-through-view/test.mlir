// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>, %[[ARG1:.+]]: !fir.type<t{a:i32}>) {
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[ARG0]] : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   fir.store %[[ARG1]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.alloca !fir.type<t{a:i32}>
  %1 = fir.convert %0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<!fir.type<t{a:i32}>>
  fir.store %arg0 to %0 : !fir.ref<!fir.type<t{a:i32}>>
  %2 = fir.load %1 : !fir.ref<!fir.type<t{a:i32}>>
  return %2 : !fir.type<t{a:i32}>
}
