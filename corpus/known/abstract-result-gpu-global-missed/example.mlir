!t = !fir.type<t{a:i32}>
gpu.module @m {
  func.func private @f() -> !t
  fir.global @p : () -> !t {
    %0 = fir.address_of(@f) : () -> !t
    fir.has_value %0 : () -> !t
  }
}
