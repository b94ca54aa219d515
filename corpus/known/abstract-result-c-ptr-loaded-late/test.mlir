// RUN: fir-opt %s --abstract-result | FileCheck %s

// The returned address must be read before the store overwrites it.

// CHECK-LABEL: func.func @exchange(
// CHECK: fir.load
// CHECK: fir.store
// CHECK-NOT: fir.load
// CHECK: return {{.*}} : !fir.ref<none>

!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
func.func @exchange(%p: !fir.ref<!c_ptr>, %new: !c_ptr) -> !c_ptr {
  %old = fir.load %p : !fir.ref<!c_ptr>
  fir.store %new to %p : !fir.ref<!c_ptr>
  return %old : !c_ptr
}
