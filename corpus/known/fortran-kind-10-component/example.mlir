!t = !fir.type<t{a:f80,b:i32}>
func.func @f(%from: !fir.ref<!t>, %to: !fir.ref<!t>) {
  fir.copy %from to %to : !fir.ref<!t>, !fir.ref<!t>
  return
}
