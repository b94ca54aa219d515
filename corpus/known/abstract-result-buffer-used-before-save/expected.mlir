module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> i32 {
    %0 = fir.alloca !fir.type<t{a:i32}>
    %1 = fir.coordinate_of %arg0, a : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<i32>
    fir.call @f(%0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    %2 = fir.load %1 : !fir.ref<i32>
    fir.copy %0 to %arg0 : !fir.ref<!fir.type<t{a:i32}>>, !fir.ref<!fir.type<t{a:i32}>>
    return %2 : i32
  }
}
