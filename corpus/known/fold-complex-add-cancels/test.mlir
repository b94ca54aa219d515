// RUN: mlir-opt %s --canonicalize | FileCheck %s

// The first op rounds, so without fast-math the second does not undo it.

// CHECK-LABEL: func.func @sub_add(
//       CHECK:   %[[FIRST:.+]] = complex.sub
//       CHECK:   %[[SECOND:.+]] = complex.add %[[FIRST]],
//       CHECK:   return %[[SECOND]]
func.func @sub_add(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.sub %a, %b : complex<f32>
  %1 = complex.add %0, %b : complex<f32>
  return %1 : complex<f32>
}

// CHECK-LABEL: func.func @add_sub(
//       CHECK:   %[[FIRST:.+]] = complex.add
//       CHECK:   %[[SECOND:.+]] = complex.sub %[[FIRST]],
//       CHECK:   return %[[SECOND]]
func.func @add_sub(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %0 = complex.add %a, %b : complex<f32>
  %1 = complex.sub %0, %b : complex<f32>
  return %1 : complex<f32>
}
