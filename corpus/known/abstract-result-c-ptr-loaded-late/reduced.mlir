func.func @f() -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
  %0 = fir.allocmem !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  %1 = fir.load %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
  fir.freemem %0 : !fir.heap<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
  return %1 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
}
