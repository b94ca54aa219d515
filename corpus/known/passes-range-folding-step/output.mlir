module {
  func.func @f(%arg0: memref<index>) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.muli %c0, %c-1 : index
    %1 = arith.muli %c2, %c-1 : index
    %2 = arith.muli %c1, %c-1 : index
    scf.for %arg1 = %0 to %1 step %2 {
      memref.store %arg1, %arg0[] : memref<index>
    }
    return
  }
}
