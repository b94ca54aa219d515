// RUN: fir-opt %s --fir-memref-dataflow-opt | FileCheck %s

// The store must stay, as its value is loaded through the converted address.

// CHECK-LABEL: func.func @f(
//       CHECK:   fir.store
//       CHECK:   fir.load
func.func @f(%x: i32) -> f32 {
  %a = fir.alloca i32
  %p = fir.convert %a : (!fir.ref<i32>) -> !fir.ref<f32>
  fir.store %x to %a : !fir.ref<i32>
  %0 = fir.load %p : !fir.ref<f32>
  return %0 : f32
}
