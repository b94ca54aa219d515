// RUN: fir-opt %s --abstract-result | not FileCheck %s --check-prefix=WRONG

// There are many right outputs, and the one below is wrong.

module {
  func.func @f() -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %1 = fir.load %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    return %1 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
}

// WRONG: module {
// WRONG-NEXT: func.func @f() -> !fir.ref<none> {
// WRONG-NEXT: %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
// WRONG-NEXT: %1 = fir.load %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
// WRONG-NEXT: fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
// WRONG-NEXT: %2 = fir.field_index __address, !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
// WRONG-NEXT: %3 = fir.coordinate_of %0, __address : (!fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
// WRONG-NEXT: %4 = fir.load %3 : !fir.ref<i64>
// WRONG-NEXT: %5 = fir.convert %4 : (i64) -> !fir.ref<none>
// WRONG-NEXT: return %5 : !fir.ref<none>
// WRONG-NEXT: }
// WRONG-NEXT: }
