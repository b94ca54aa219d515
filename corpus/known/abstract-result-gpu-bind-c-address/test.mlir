// RUN: fir-opt %s --abstract-result | FileCheck %s

// Functions and their calls agree on the calling convention.

//  CHECK-LABEL: func.func private @f(
//   CHECK-SAME:     ) -> i32
//   CHECK-NEXT: gpu.module @i {
//  CHECK-LABEL:   func.func private @f(
//   CHECK-SAME:     ) -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
//  CHECK-LABEL:   func.func @h(
//   CHECK-SAME:     ) {
//   CHECK-NEXT:     %[[ADDRESS_OF:.+]] = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
//   CHECK-NEXT:     return
//   CHECK-NEXT:   }
//   CHECK-NEXT: }
func.func private @f() -> i32
gpu.module @i {
  func.func private @f() -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @h() {
    %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
    return
  }
}
