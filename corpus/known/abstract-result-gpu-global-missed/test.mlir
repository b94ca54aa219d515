// RUN: fir-opt %s --pass-pipeline='builtin.module(fir.global(abstract-result),func.func(abstract-result),gpu.module(func.func(abstract-result),gpu.func(abstract-result)),omp.declare_reduction(abstract-result),omp.private(abstract-result))' | FileCheck %s

// CHECK-LABEL: gpu.func @f(
//  CHECK-SAME:     !fir.ref<!fir.type<t{a:i32}>>) {
// CHECK-LABEL: fir.global @h
//       CHECK:   fir.address_of(@f) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
gpu.module @i {
  gpu.func @f() -> !fir.type<t{a:i32}> {
    %0 = fir.zero_bits !fir.type<t{a:i32}>
    gpu.return %0 : !fir.type<t{a:i32}>
  }
  fir.global @h : () -> !fir.type<t{a:i32}> {
    %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
    fir.has_value %0 : () -> !fir.type<t{a:i32}>
  }
}
