module {
  gpu.module @m {
    func.func private @f() -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
    func.func @g() -> (() -> !fir.type<t{a:i32}>) {
      %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
      return %0 : () -> !fir.type<t{a:i32}>
    }
  }
}
