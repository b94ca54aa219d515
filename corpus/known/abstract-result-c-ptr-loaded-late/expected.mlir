module {
  func.func @exchange(%arg0: !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>, %arg1: !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> !fir.ref<none> {
    %0 = fir.load %arg0 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    fir.store %arg1 to %arg0 : !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>
    %1 = fir.extract_value %0, [0 : index] : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> i64
    %2 = fir.convert %1 : (i64) -> !fir.ref<none>
    return %2 : !fir.ref<none>
  }
}
