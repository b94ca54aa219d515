module {
  func.func @f(%arg0: !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>, %arg1: !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> !fir.ref<none> {
    %0 = fir.alloca !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    fir.store %arg0 to %0 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %1 = fir.load %0 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.store %arg1 to %0 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %2 = fir.extract_value %1, [0 : index] : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> i64
    %3 = fir.convert %2 : (i64) -> !fir.ref<none>
    return %3 : !fir.ref<none>
  }
}
