gpu.module @i {
  gpu.func @f() -> !fir.type<t{a:i32}> {
    %0 = fir.zero_bits !fir.type<t{a:i32}>
    gpu.return %0 : !fir.type<t{a:i32}>
  }
  fir.global @h : () -> !fir.type<t{a:i32}> {
    %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
    fir.has_value %0 : () -> !fir.type<t{a:i32}>
  }
}
