// RUN: fir-opt %s --pass-pipeline='builtin.module(fir.global(abstract-result),func.func(abstract-result),gpu.module(func.func(abstract-result),gpu.func(abstract-result)),omp.declare_reduction(abstract-result),omp.private(abstract-result))' | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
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
}

// WRONG: module {
// WRONG-NEXT: func.func private @f() -> i32
// WRONG-NEXT: gpu.module @i {
// WRONG-NEXT: gpu.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
// WRONG-NEXT: %0 = fir.zero_bits !fir.type<t{a:i32}>
// WRONG-NEXT: fir.store %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
// WRONG-NEXT: gpu.return
// WRONG-NEXT: }
// WRONG-NEXT: fir.global @h : !fir.type<t{a:i32}> {
// WRONG-NEXT: %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
// WRONG-NEXT: %1 = fir.zero_bits !fir.type<t{a:i32}>
// WRONG-NEXT: fir.has_value %1 : !fir.type<t{a:i32}>
// WRONG-NEXT: }
// WRONG-NEXT: }
// WRONG-NEXT: }
