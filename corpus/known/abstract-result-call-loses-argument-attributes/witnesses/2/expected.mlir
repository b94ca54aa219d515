module {
  func.func private @f(!fir.ref<!fir.box<i32>>) attributes {fir.proc_attrs = #fir.proc_attrs<bind_c>}
  func.func @g(%arg0: !fir.ref<!fir.box<i32>>) {
    %0 = fir.alloca !fir.box<i32>
    fir.call @f(%0) proc_attrs<bind_c> : (!fir.ref<!fir.box<i32>>) -> ()
    %1 = fir.load %0 : !fir.ref<!fir.box<i32>>
    fir.store %1 to %arg0 : !fir.ref<!fir.box<i32>>
    return
  }
}
