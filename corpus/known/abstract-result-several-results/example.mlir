!t = !fir.type<t{a:i32}>
func.func @f(%x: !t, %n: i32) -> (!t, i32) {
  return %x, %n : !t, i32
}
