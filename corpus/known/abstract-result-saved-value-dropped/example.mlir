!t = !fir.type<t{a:i32}>
func.func @g(%from: !fir.ref<!t>, %buffer: !fir.ref<!t>) {
  %0 = fir.load %from : !fir.ref<!t>
  fir.save_result %0 to %buffer : !t, !fir.ref<!t>
  return
}
