// RUN: fir-opt %s --pass-pipeline='builtin.module(fir.global(abstract-result),func.func(abstract-result),gpu.module(func.func(abstract-result),gpu.func(abstract-result)),omp.declare_reduction(abstract-result),omp.private(abstract-result))' | FileCheck %s

// Functions and their calls agree on the calling convention.

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     ) -> i32
//   CHECK-NEXT: gpu.module @i {
//  CHECK-LABEL:   gpu.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.ref<!fir.type<t{a:i32}>>) {
//   CHECK-NEXT:     %[[ZERO_BITS:.+]] = fir.zero_bits !fir.type<t{a:i32}>
//   CHECK-NEXT:     fir.store %[[ZERO_BITS]] to %[[ARG0]] : !fir.ref<!fir.type<t{a:i32}>>
//   CHECK-NEXT:     gpu.return
//   CHECK-NEXT:   }
//   CHECK-NEXT:   fir.global @h : !fir.type<t{a:i32}> {
//   CHECK-NEXT:     %[[ADDRESS_OF:.+]] = fir.address_of(@f) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
//   CHECK-NEXT:     %[[CONVERT:.+]] = fir.convert %[[ADDRESS_OF]] : ((!fir.ref<!fir.type<t{a:i32}>>) -> ()) -> (() -> !fir.type<t{a:i32}>)
//   CHECK-NEXT:     %[[ZERO_BITS_2:.+]] = fir.zero_bits !fir.type<t{a:i32}>
//   CHECK-NEXT:     fir.has_value %[[ZERO_BITS_2]] : !fir.type<t{a:i32}>
//   CHECK-NEXT:   }
//   CHECK-NEXT: }
func.func private @f() -> i32
gpu.module @i {
  gpu.func @f() -> !fir.type<t{a:i32}> {
    %0 = fir.zero_bits !fir.type<t{a:i32}>
    gpu.return %0 : !fir.type<t{a:i32}>
  }
  fir.global @h : !fir.type<t{a:i32}> {
    %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
    %1 = fir.zero_bits !fir.type<t{a:i32}>
    fir.has_value %1 : !fir.type<t{a:i32}>
  }
}
