module {
  func.func private @f() -> !fir.ref<none> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @g(%arg0: !fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) {
    %0 = fir.call @f() proc_attrs<bind_c> : () -> !fir.ref<none>
    %1 = fir.convert %0 : (!fir.ref<none>) -> i64
    %2 = fir.coordinate_of %arg0, __address : (!fir.ref<!fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>>) -> !fir.ref<i64>
    fir.store %1 to %2 : !fir.ref<i64>
    return
  }
}
