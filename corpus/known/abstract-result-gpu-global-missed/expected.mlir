module {
  gpu.module @i {
    gpu.func @f(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
      %0 = fir.zero_bits !fir.type<t{a:i32}>
      fir.store %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>
      gpu.return
    }
    fir.global @h : () -> !fir.type<t{a:i32}> {
      %0 = fir.address_of(@f) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
      %1 = fir.convert %0 : ((!fir.ref<!fir.type<t{a:i32}>>) -> ()) -> (() -> !fir.type<t{a:i32}>)
      fir.has_value %1 : () -> !fir.type<t{a:i32}>
    }
  }
}
