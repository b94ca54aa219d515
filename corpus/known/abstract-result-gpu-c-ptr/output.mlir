"builtin.module"() ({
  "gpu.module"() <{sym_name = "g"}> ({
    "gpu.func"() <{function_type = () -> !fir.ref<none>}> ({
      %0 = "fir.zero_bits"() : () -> !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
      "gpu.return"(%0) : (!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>) -> ()
    }) {sym_name = "f", workgroup_attributions = 0 : i64} : () -> ()
  }) : () -> ()
}) : () -> ()
