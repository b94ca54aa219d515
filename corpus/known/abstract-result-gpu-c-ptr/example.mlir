!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
gpu.module @m {
  gpu.func @f(%p: !c_ptr) -> !c_ptr {
    gpu.return %p : !c_ptr
  }
}
