module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) {
    fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    return
  }
}
