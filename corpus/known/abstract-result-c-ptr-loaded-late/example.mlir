!c_ptr = !fir.type<_QM__fortran_builtinsT__builtin_c_ptr{__address:i64}>
func.func @exchange(%p: !fir.ref<!c_ptr>, %new: !c_ptr) -> !c_ptr {
  %old = fir.load %p : !fir.ref<!c_ptr>
  fir.store %new to %p : !fir.ref<!c_ptr>
  return %old : !c_ptr
}
