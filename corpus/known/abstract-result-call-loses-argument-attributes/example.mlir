!t = !fir.type<t{a:i32}>
func.func @g(%f: (i8) -> !t, %x: i8, %buffer: !fir.ref<!t>) {
  %0 = fir.call %f(%x) : (i8 {llvm.zeroext}) -> !t
  fir.save_result %0 to %buffer : !t, !fir.ref<!t>
  return
}
