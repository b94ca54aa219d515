// RUN: fir-opt %s --abstract-result | FileCheck %s

// Functions and their calls should agree on the calling convention.

//        CHECK: gpu.module @m {
//  CHECK-LABEL:   func.func private @f(
//   CHECK-SAME:     ) -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
//  CHECK-LABEL:   func.func @g(
//   CHECK-SAME:     ) {
//   CHECK-NEXT:     %[[ADDRESS_OF:.+]] = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
//   CHECK-NEXT:     return
//   CHECK-NEXT:   }
//   CHECK-NEXT: }
gpu.module @m {
  func.func private @f() -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @g() {
    %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
    return
  }
}
