// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The difference may wrap, so an ordered comparison must keep the subtraction.

// CHECK-LABEL: func.func @f(
//       CHECK:   %[[SUB:.+]] = index.sub
//       CHECK:   %[[CMP:.+]] = index.cmp uge(%[[SUB]], %{{.+}})
//  CHECK-NEXT:   return %[[CMP]]
func.func @f(%arg0: index, %arg1: index) -> i1 {
  %0 = index.sub %arg0, %arg1
  %c0 = arith.constant 0 : index
  %1 = index.cmp uge(%0, %c0)
  return %1 : i1
}
