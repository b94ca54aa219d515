func.func @f(%n: index, %p: !fir.ref<i8>, %x: i8) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    %first = arith.cmpi eq, %i, %c1 : index
    fir.if %first {
      fir.store %x to %p : !fir.ref<i8>
    }
  }
  return
}
