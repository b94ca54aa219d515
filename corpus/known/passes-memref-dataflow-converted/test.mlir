// RUN: fir-opt %s --fir-memref-dataflow-opt | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> i8 {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca i8
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[ALLOCA]] : (!fir.ref<i8>) -> !fir.ref<i8>
//   CHECK-NEXT:   fir.store %[[ARG0]] to %[[ALLOCA]] : !fir.ref<i8>
//   CHECK-NEXT:   %[[LOAD:.+]] = fir.load %[[CONVERT]] : !fir.ref<i8>
//   CHECK-NEXT:   return %[[LOAD]] : i8
//   CHECK-NEXT: }
func.func @f(%value: i8) -> i8 {
  %0 = fir.alloca i8
  %1 = fir.convert %0 : (!fir.ref<i8>) -> !fir.ref<i8>
  fir.store %value to %0 : !fir.ref<i8>
  %2 = fir.load %1 : !fir.ref<i8>
  return %2 : i8
}
