func.func private @f() -> !fir.type<t{a:i32}>
func.func @g() {
  %f = constant @f : () -> !fir.type<t{a:i32}>
  return
}
