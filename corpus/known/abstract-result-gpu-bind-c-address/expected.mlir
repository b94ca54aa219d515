module {
  func.func private @f() -> i32
  gpu.module @i {
    func.func private @f() -> !fir.type<t{a:i32}> attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
    func.func @h() {
      %0 = fir.address_of(@f) : () -> !fir.type<t{a:i32}>
      return
    }
  }
}
