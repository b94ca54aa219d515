// RUN: fir-opt %s --canonicalize | FileCheck %s

// The value must be extended as a ui8, with zeros.

// CHECK-LABEL: func.func @f(
//  CHECK-SAME:     %[[X:.+]]: i8)
//       CHECK:   %[[UNSIGNED:.+]] = fir.convert %[[X]] : (i8) -> ui8
//       CHECK:   %[[INDEX:.+]] = fir.convert %[[UNSIGNED]] : (ui8) -> index
//       CHECK:   return %[[INDEX]]
func.func @f(%arg0: i8) -> index {
  %0 = fir.convert %arg0 : (i8) -> ui8
  %1 = fir.convert %0 : (ui8) -> index
  return %1 : index
}
