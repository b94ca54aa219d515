module {
  func.func @f(%arg0: memref<8x8xi8>, %arg1: i8, %arg2: index, %arg3: index, %arg4: index) {
    %c8 = arith.constant 8 : index
    scf.parallel (%arg5, %arg6) = (%arg3, %arg4) to (%c8, %c8) step (%arg4, %arg2) {
      memref.store %arg1, %arg0[%arg5, %arg6] : memref<8x8xi8>
      scf.reduce 
    }
    return
  }
}
