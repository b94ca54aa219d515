!t = !fir.type<t{a:i32}>
gpu.module @m {
  func.func private @f() -> !t attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @g() -> (() -> !t) {
    %0 = fir.address_of(@f) : () -> !t
    return %0 : () -> !t
  }
}
