module {
  func.func private @use(!fir.ref<!fir.array<?xi32>>)
  func.func @f(%arg0: index) {
    %c1 = arith.constant 1 : index
    fir.do_loop %arg1 = %c1 to %arg0 step %c1 {
      %0 = llvm.intr.stacksave : !llvm.ptr
      %1 = fir.alloca !fir.array<?xi32>, %arg1
      %2 = fir.convert %1 : (!fir.ref<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
      %3 = fir.convert %2 : (!fir.heap<!fir.array<?xi32>>) -> !fir.ref<!fir.array<?xi32>>
      fir.call @use(%3) : (!fir.ref<!fir.array<?xi32>>) -> ()
      %4 = fir.convert %3 : (!fir.ref<!fir.array<?xi32>>) -> !fir.heap<!fir.array<?xi32>>
      llvm.intr.stackrestore %0 : !llvm.ptr
    }
    return
  }
}
