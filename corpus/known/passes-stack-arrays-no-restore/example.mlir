func.func private @use(!fir.ref<!fir.array<?xi32>>)
func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %c1 to %n step %c1 {
    %0 = fir.allocmem !fir.array<?xi32>, %i
    %1 = fir.convert %0 : (!fir.heap<!fir.array<?xi32>>) -> !fir.ref<!fir.array<?xi32>>
    fir.call @use(%1) : (!fir.ref<!fir.array<?xi32>>) -> ()
    %2 = fir.convert %1 : (!fir.ref<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
    fir.freemem %2 : !fir.heap<!fir.array<?xi32>>
  }
  return
}
