// RUN: fir-opt %s --canonicalize | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: bf16) -> bf16 {
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[ARG0]] : (bf16) -> f16
//   CHECK-NEXT:   %[[CONVERT_2:.+]] = fir.convert %[[CONVERT]] : (f16) -> bf16
//   CHECK-NEXT:   return %[[CONVERT_2]] : bf16
//   CHECK-NEXT: }
func.func @f(%arg0: bf16) -> bf16 {
  %0 = fir.convert %arg0 : (bf16) -> f16
  %1 = fir.convert %0 : (f16) -> bf16
  return %1 : bf16
}
