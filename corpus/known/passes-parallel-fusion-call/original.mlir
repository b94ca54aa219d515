module {
  func.func @f(%arg0: memref<3xi8>, %arg1: i8, %arg2: i8) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      memref.store %arg1, %arg0[%arg3] : memref<3xi8>
      scf.reduce 
    }
    scf.parallel (%arg3) = (%c0) to (%c2) step (%c1) {
      %0 = arith.addi %arg3, %c1 : index
      func.call @use(%0) : (index) -> ()
      scf.reduce 
    }
    return
  }
  func.func private @use(index)
}
