// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>, %[[ARG1:.+]]: !fir.type<t{a:i32}>) {
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[ARG0]] : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   fir.store %[[ARG1]] to %[[CONVERT]] : !fir.heap<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   %[[CONVERT_2:.+]] = fir.convert %[[CONVERT]] : (!fir.heap<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func @f(%arg0: !fir.type<t{a:i32}>) -> !fir.type<t{a:i32}> {
  %0 = fir.allocmem !fir.type<t{a:i32}>
  fir.store %arg0 to %0 : !fir.heap<!fir.type<t{a:i32}>>
  %1 = fir.load %0 : !fir.heap<!fir.type<t{a:i32}>>
  %2 = fir.convert %0 : (!fir.heap<!fir.type<t{a:i32}>>) -> !fir.heap<!fir.type<t{a:i32}>>
  fir.freemem %2 : !fir.heap<!fir.type<t{a:i32}>>
  return %1 : !fir.type<t{a:i32}>
}
