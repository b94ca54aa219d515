// RUN: mlir-opt %s --sccp | FileCheck %s

// Other modules may call this copy of @g, so it must still return its argument.

// CHECK-LABEL: func.func private @g(
//  CHECK-SAME:     %[[ARG:[^:]+]]: i8)
//       CHECK:   return %[[ARG]] : i8
func.func @f() {
  %c0_i8 = arith.constant 0 : i8
  %0 = call @g(%c0_i8) : (i8) -> i8
  return
}
func.func private @g(%arg0: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<linkonce_odr>} {
  return %arg0 : i8
}
