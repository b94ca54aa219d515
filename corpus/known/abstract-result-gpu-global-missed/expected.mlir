module {
  gpu.module @m {
    func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
    fir.global @p : () -> !fir.type<t{a:i32}> {
      %0 = fir.address_of(@f) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
      %1 = fir.convert %0 : ((!fir.ref<!fir.type<t{a:i32}>>) -> ()) -> (() -> !fir.type<t{a:i32}>)
      fir.has_value %1 : () -> !fir.type<t{a:i32}>
    }
  }
}
