module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g() -> (() -> !fir.type<t{a:i32}>) {
    %f = constant @f : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    %0 = fir.convert %f : ((!fir.ref<!fir.type<t{a:i32}>>) -> ()) -> (() -> !fir.type<t{a:i32}>)
    return %0 : () -> !fir.type<t{a:i32}>
  }
}
