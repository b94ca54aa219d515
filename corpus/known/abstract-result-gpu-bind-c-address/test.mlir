// RUN: fir-opt %s --pass-pipeline='builtin.module(gpu.module(func.func(abstract-result)))' | FileCheck %s

// A BIND(C) function keeps its record result, and so does its address.

// CHECK: func.func private @f() -> !fir.type<t{a:i32}>
// CHECK: fir.address_of(@f) : () -> !fir.type<t{a:i32}>

!t = !fir.type<t{a:i32}>
gpu.module @m {
  func.func private @f() -> !t attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @g() -> (() -> !t) {
    %0 = fir.address_of(@f) : () -> !t
    return %0 : () -> !t
  }
}
