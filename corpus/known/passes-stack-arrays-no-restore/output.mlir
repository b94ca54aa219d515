module {
  func.func @f(%arg0: index, %arg1: index, %arg2: index) {
    %c0 = arith.constant 0 : index
    fir.do_loop %arg3 = %c0 to %arg1 step %arg2 {
      %0 = llvm.intr.stacksave : !llvm.ptr
      %1 = fir.alloca !fir.array<?xi32>, %arg0
      %2 = fir.convert %1 : (!fir.ref<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
      %3 = fir.shape %arg0 : (index) -> !fir.shape<1>
      %4 = fir.declare %2(%3) {uniq_name = "a"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
    }
    return
  }
}
