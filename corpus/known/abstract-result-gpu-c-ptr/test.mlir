// RUN: fir-opt %s --pass-pipeline='builtin.module(gpu.module(gpu.func(abstract-result)))' | FileCheck %s

// A gpu.func returns a C_PTR as a plain address.

// CHECK: gpu.func @f({{.*}}) -> !fir.ref<none>
// CHECK: gpu.return %{{.*}} : !fir.ref<none>

!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
gpu.module @m {
  gpu.func @f(%p: !c_ptr) -> !c_ptr {
    gpu.return %p : !c_ptr
  }
}
