module {
  func.func @f(%arg0: memref<index>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    scf.for %arg1 = %c0 to %c2 step %c1 {
      %0 = arith.muli %arg1, %c-1 : index
      memref.store %0, %arg0[] : memref<index>
    }
    return
  }
}
