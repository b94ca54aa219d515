// RUN: fir-opt %s --fir-memref-dataflow-opt | FileCheck %s

// This was miscompiled. In @f: result: expected 2, got poison
// with %arg0 = 4
//      %arg1 = 2

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8, %[[ARG1:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca i8
//   CHECK-NEXT:   %[[SHAPE:.+]] = fir.shape %[[ARG0]] : (i8) -> !fir.shape<1>
//   CHECK-NEXT:   fir.store %[[ARG1]] to %[[ALLOCA]] : !fir.ref<i8>
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[ALLOCA]] : (!fir.ref<i8>) -> !fir.ref<i8>
//   CHECK-NEXT:   %[[LOAD:.+]] = fir.load %[[CONVERT]] : !fir.ref<i8>
//   CHECK-NEXT:   return %[[LOAD]] : i8
//   CHECK-NEXT: }
func.func @f(%arg0: i8, %arg1: i8) -> i8 {
  %0 = fir.alloca i8
  %1 = fir.shape %arg0 : (i8) -> !fir.shape<1>
  fir.store %arg1 to %0 : !fir.ref<i8>
  %2 = fir.convert %0 : (!fir.ref<i8>) -> !fir.ref<i8>
  %3 = fir.load %2 : !fir.ref<i8>
  return %3 : i8
}
