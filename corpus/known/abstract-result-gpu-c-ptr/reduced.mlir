gpu.module @g {
  gpu.func @f() -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    gpu.return %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
}
