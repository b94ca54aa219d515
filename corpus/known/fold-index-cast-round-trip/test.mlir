// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The cast to i8 drops the high bits, so the two casts do not cancel.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: index) -> index {
//   CHECK-NEXT:   %[[INDEX_CAST:.+]] = arith.index_cast %[[ARG0]] : index to i8
//   CHECK-NEXT:   %[[INDEX_CAST_2:.+]] = arith.index_cast %[[INDEX_CAST]] : i8 to index
//   CHECK-NEXT:   return %[[INDEX_CAST_2]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: index) -> index {
  %0 = arith.index_cast %arg0 : index to i8
  %1 = arith.index_cast %0 : i8 to index
  return %1 : index
}
