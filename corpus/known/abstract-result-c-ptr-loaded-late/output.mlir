module {
  func.func @f() -> !fir.ref<none> {
    %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %1 = fir.load %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %2 = fir.field_index __address, !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %3 = fir.coordinate_of %0, __address : (!fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    %4 = fir.load %3 : !fir.ref<i64>
    %5 = fir.convert %4 : (i64) -> !fir.ref<none>
    return %5 : !fir.ref<none>
  }
}
