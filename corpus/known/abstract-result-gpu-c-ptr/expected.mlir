module {
  gpu.module @m {
    gpu.func @f(%arg0: !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> !fir.ref<none> {
      %0 = fir.extract_value %arg0, [0 : index] : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> i64
      %1 = fir.convert %0 : (i64) -> !fir.ref<none>
      gpu.return %1 : !fir.ref<none>
    }
  }
}
