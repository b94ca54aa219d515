module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    fir.do_loop %arg3 = %c0 to %arg1 step %arg2 {
      %0 = fir.allocmem !fir.array<?xi32>, %arg0
      %1 = fir.shape %arg0 : (index) -> !fir.shape<1>
      %2 = fir.declare %0(%1) {uniq_name = "a"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
      %3 = fir.convert %0 : (!fir.heap<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
      fir.freemem %3 : !fir.heap<!fir.array<?xi32>>
    }
    return
  }
}
