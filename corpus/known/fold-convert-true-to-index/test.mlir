// RUN: fir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> index {
//   CHECK-NEXT:   %[[TRUE:.+]] = arith.constant true
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[TRUE]] : (i1) -> index
//   CHECK-NEXT:   return %[[CONVERT]] : index
//   CHECK-NEXT: }
func.func @f() -> index {
  %true = arith.constant true
  %0 = fir.convert %true : (i1) -> index
  return %0 : index
}
