module {
  func.func private @f(!fir.ref<!fir.type<t{a:i32}>>)
  func.func @g(%arg0: !fir.ref<!fir.type<t{a:i32}>>) -> i32 {
    fir.call @f(%arg0) : (!fir.ref<!fir.type<t{a:i32}>>) -> ()
    %0 = fir.convert %arg0 : (!fir.ref<!fir.type<t{a:i32}>>) -> !fir.ref<i32>
    %1 = fir.load %0 : !fir.ref<i32>
    return %1 : i32
  }
}
