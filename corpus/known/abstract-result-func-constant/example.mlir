!t = !fir.type<t{a:i32}>
func.func private @f() -> !t
func.func @g() -> (() -> !t) {
  %0 = func.constant @f : () -> !t
  return %0 : () -> !t
}
