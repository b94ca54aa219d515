// RUN: mlir-opt %s --sccp | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) {
//   CHECK-NEXT:   %[[C0_I8:.+]] = arith.constant 0 : i8
//   CHECK-NEXT:   %[[VALUE:.+]] = call @g(%[[C0_I8]]) : (i8) -> i8
//   CHECK-NEXT:   return
//   CHECK-NEXT: }
//  CHECK-LABEL: func.func private @g(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
//   CHECK-NEXT:   return %[[ARG0]] : i8
//   CHECK-NEXT: }
func.func @f() {
  %c0_i8 = arith.constant 0 : i8
  %0 = call @g(%c0_i8) : (i8) -> i8
  return
}
func.func private @g(%arg0: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  return %arg0 : i8
}
