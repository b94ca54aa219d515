func.func @g(%p: () -> (), %n: i8) {
  %f = fir.convert %p : (() -> ()) -> ((i8) -> !fir.type<t{a:i32}>)
  %0 = fir.call %f(%n) : (i8 {llvm.signext}) -> !fir.type<t{a:i32}>
  return
}
