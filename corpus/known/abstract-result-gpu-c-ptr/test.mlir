// RUN: fir-opt %s --pass-pipeline='builtin.module(fir.global(abstract-result),func.func(abstract-result),gpu.module(func.func(abstract-result),gpu.func(abstract-result)),omp.declare_reduction(abstract-result),omp.private(abstract-result))' | fir-opt -o /dev/null

// The input is valid, so the output should verify.

gpu.module @g {
  gpu.func @f() -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}> {
    %0 = fir.zero_bits !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
    gpu.return %0 : !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
  }
}
