!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
func.func @f(%arg0: !c_ptr, %arg1: !c_ptr) -> !c_ptr {
  %0 = fir.alloca !c_ptr
  fir.store %arg0 to %0 : !fir.ref<!c_ptr>
  %1 = fir.load %0 : !fir.ref<!c_ptr>
  fir.store %arg1 to %0 : !fir.ref<!c_ptr>
  return %1 : !c_ptr
}
