// RUN: fir-opt %s --fir-memref-dataflow-opt | FileCheck %s

// The store must stay, as its value is loaded through the converted address.

// CHECK-LABEL: func.func @f(
//       CHECK:   fir.store
//       CHECK:   fir.load
func.func @f(%x: i32) -> i32 {
  %a = fir.alloca i32
  %p = fir.convert %a : (!fir.ref<i32>) -> !fir.ptr<i32>
  fir.store %x to %a : !fir.ref<i32>
  %0 = fir.load %p : !fir.ptr<i32>
  return %0 : i32
}
