module {
  func.func @f() -> !fir.ref<none> {
    %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    %1 = fir.load %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %2 = fir.extract_value %1, [0 : index] : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> i64
    %3 = fir.convert %2 : (i64) -> !fir.ref<none>
    return %3 : !fir.ref<none>
  }
}
