// RUN: tco %s | FileCheck %s

// CHECK-LABEL: define float @f(
//  CHECK-SAME:     i8 %[[U:.+]])
//  CHECK-NEXT:   %[[REAL:.+]] = uitofp i8 %[[U]] to float
//  CHECK-NEXT:   ret float %[[REAL]]
func.func @f(%u: ui8) -> f32 {
  %0 = fir.convert %u : (ui8) -> f32
  return %0 : f32
}
