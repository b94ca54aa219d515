// RUN: fir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: i8) -> index {
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[ARG0]] : (i8) -> ui8
//   CHECK-NEXT:   %[[CONVERT_2:.+]] = fir.convert %[[CONVERT]] : (ui8) -> index
//   CHECK-NEXT:   return %[[CONVERT_2]] : index
//   CHECK-NEXT: }
func.func @f(%arg0: i8) -> index {
  %0 = fir.convert %arg0 : (i8) -> ui8
  %1 = fir.convert %0 : (ui8) -> index
  return %1 : index
}
