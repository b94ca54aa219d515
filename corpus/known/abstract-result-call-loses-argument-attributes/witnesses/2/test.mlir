// RUN: fir-opt %s --abstract-result | FileCheck %s

// A rewritten call keeps its procedure attributes.

// CHECK-LABEL: func.func @g(
// CHECK: fir.call @f() proc_attrs<bind_c> : () -> !fir.ref<none>

!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
func.func private @f() -> !c_ptr attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
func.func @g(%buffer: !fir.ref<!c_ptr>) {
  %0 = fir.call @f() proc_attrs<bind_c> : () -> !c_ptr
  fir.save_result %0 to %buffer : !c_ptr, !fir.ref<!c_ptr>
  return
}
