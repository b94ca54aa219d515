// RUN: mlir-opt %s --int-range-optimizations | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> i64 {
//   CHECK-NEXT:   %[[CM1:.+]] = arith.constant -1 : index
//   CHECK-NEXT:   %[[CASTU:.+]] = index.castu %[[CM1]] : index to i64
//   CHECK-NEXT:   return %[[CASTU]] : i64
//   CHECK-NEXT: }
func.func @f() -> i64 {
  %c-1 = arith.constant -1 : index
  %0 = index.castu %c-1 : index to i64
  return %0 : i64
}
