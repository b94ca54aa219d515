!t = !fir.type<t{a:i32}>
func.func @f(%x: !fir.ref<!t>) -> !t {
  %r = fir.alloca !t
  %zero = fir.zero_bits !t
  fir.store %zero to %r : !fir.ref<!t>
  %0 = fir.load %x : !fir.ref<!t>
  fir.store %0 to %r : !fir.ref<!t>
  %1 = fir.load %r : !fir.ref<!t>
  return %1 : !t
}
func.func @g(%x: !fir.ref<!t>) {
  %0 = fir.call @f(%x) : (!fir.ref<!t>) -> !t
  fir.save_result %0 to %x : !t, !fir.ref<!t>
  return
}
