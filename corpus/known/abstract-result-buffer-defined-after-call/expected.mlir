module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g() {
    %0 = fir.alloca !fir.type<t{a:i32}>
    fir.call @f(%0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    return
  }
}
