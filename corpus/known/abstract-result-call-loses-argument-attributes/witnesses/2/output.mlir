module {
  func.func private @f(!fir.ref<!fir.box<i32>>) attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @g(%arg0: !fir.ref<!fir.box<i32>>) {
    fir.call @f(%arg0) : (!fir.ref<!fir.box<i32>>) -> ()
    return
  }
}
