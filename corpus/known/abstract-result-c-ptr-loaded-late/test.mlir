// RUN: fir-opt %s --abstract-result | FileCheck %s

// This was miscompiled. In @f: result.__address: expected the address of *%arg0, got the address of *%arg1
// with %arg0 = {__address = &(unread)}
//      %arg1 = {__address = &(unread)}

//  CHECK-LABEL: func.func @f(
//   CHECK-SAME:     %[[ARG0:.+]]: !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>, %[[ARG1:.+]]: !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> !fir.ref<none> {
//   CHECK-NEXT:   %[[ALLOCA:.+]] = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
//   CHECK-NEXT:   fir.store %[[ARG0]] to %[[ALLOCA]] : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
//   CHECK-NEXT:   %[[LOAD:.+]] = fir.load %[[ALLOCA]] : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
//   CHECK-NEXT:   fir.store %[[ARG1]] to %[[ALLOCA]] : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
//   CHECK-NEXT:   %[[EXTRACT_VALUE:.+]] = fir.extract_value %[[LOAD]], [0 : index] : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> i64
//   CHECK-NEXT:   %[[CONVERT:.+]] = fir.convert %[[EXTRACT_VALUE]] : (i64) -> !fir.ref<none>
//   CHECK-NEXT:   return %[[CONVERT]] : !fir.ref<none>
//   CHECK-NEXT: }
!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
func.func @f(%arg0: !c_ptr, %arg1: !c_ptr) -> !c_ptr {
  %0 = fir.alloca !c_ptr
  fir.store %arg0 to %0 : !fir.ref<!c_ptr>
  %1 = fir.load %0 : !fir.ref<!c_ptr>
  fir.store %arg1 to %0 : !fir.ref<!c_ptr>
  return %1 : !c_ptr
}
