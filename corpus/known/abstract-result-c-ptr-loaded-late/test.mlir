// RUN: fir-opt %s --abstract-result | FileCheck %s

// The output should behave as the input does.

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     ) -> !fir.ref<none> {
//   CHECK-NEXT:   %[[ALLOCMEM:.+]] = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
//   CHECK-NEXT:   %[[LOAD:.+]] = fir.load %[[ALLOCMEM]] : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
//   CHECK-NEXT:   fir.freemem %[[ALLOCMEM]] : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
//   CHECK-NEXT:   %[[EXTRACT_VALUE:.+]] = fir.extract_value %[[LOAD]], [0 : index] : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> i64
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[EXTRACT_VALUE]] : (i64) -> !fir.ref<none>
//   CHECK-NEXT:   return %[[CONVERT]] : !fir.ref<none>
//   CHECK-NEXT: }
func.func @f() -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
  %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  %1 = fir.load %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
  fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
  return %1 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
}
