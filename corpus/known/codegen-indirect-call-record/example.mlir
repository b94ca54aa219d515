!t = !fir.type<t{a:i32}>
func.func private @f(i32, i32, i32, i32, i32, !t)
func.func @g(%n: i32, %x: !t) {
  %f = fir.address_of(@f) : (i32, i32, i32, i32, i32, !t) -> ()
  fir.call %f(%n, %n, %n, %n, %n, %x) : (i32, i32, i32, i32, i32, !t) -> ()
  return
}
