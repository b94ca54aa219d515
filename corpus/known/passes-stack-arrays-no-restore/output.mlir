module {
  func.func @f(%arg0: index) {
    %c1 = arith.constant 1 : index
    fir.do_loop %arg1 = %c1 to %arg0 step %c1 {
      %0 = llvm.intr.stacksave : !llvm.ptr
      %1 = fir.alloca !fir.array<?xi32>, %arg1
      %2 = fir.convert %1 : (!fir.ref<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
      %3 = fir.shape %arg1 : (index) -> !fir.shape<1>
      %4 = fir.declare %2(%3) {uniq_name = "a"} : (!fir.heap<!fir.array<?xi32>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xi32>>
    }
    return
  }
}
