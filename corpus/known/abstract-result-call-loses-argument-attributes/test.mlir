// RUN: fir-opt %s --abstract-result | FileCheck %s

// Attributes that affect the ABI should be kept.

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     !fir.ref<!fir.type<t{a:i32}>>, i32 {llvm.zeroext})
//  CHECK-LABEL: func.func @g(
//   CHECK-SAME:     %[[ARG0:.+]]: i32, %[[ARG1:.+]]: !fir.ref<!fir.type<t{a:i32}>>) {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.type<t{a:i32}>
//   CHECK-NEXT:   fir.call @f(%[[ALLOCA]], %[[ARG0]]) : (!fir.ref<!fir.type<t{a:i32}>>, i32 {llvm.zeroext}) -> ()
//   CHECK-NEXT:   fir.copy %[[ALLOCA]] to %[[ARG1]] : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
func.func private @f(i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
func.func @g(%arg0: i32, %arg1: !fir.ref<!fir.type<t{a:i32}>>) {
  %0 = fir.call @f(%arg0) : (i32 {llvm.zeroext}) -> !fir.type<t{a:i32}>
  fir.save_result %0 to %arg1 : !fir.type<t{a:i32}>, !fir.ref<!fir.type<t{a:i32}>>
  return
}
