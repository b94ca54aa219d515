// RUN: fir-opt %s --canonicalize | FileCheck %s

// bf16 has less precision than f16, so the round trip changes the value.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[X:.+]]: f16)
//       CHECK:   %[[ROUNDED:.+]] = fir.convert %[[X]] : (f16) -> bf16
//       CHECK:   %[[BACK:.+]] = fir.convert %[[ROUNDED]] : (bf16) -> f16
//       CHECK:   return %[[BACK]]
func.func @f(%x: f16) -> f16 {
  %0 = fir.convert %x : (f16) -> bf16
  %1 = fir.convert %0 : (bf16) -> f16
  return %1 : f16
}
