module {
  func.func @f(%arg0: memref<1xi8>, %arg1: i8) {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c7 = arith.constant 7 : index
    %c4 = arith.constant 4 : index
    scf.for %arg2 = %c8 to %c4 step %c4 {
      memref.store %arg1, %arg0[%c0] : memref<1xi8>
    }
    scf.for %arg2 = %c4 to %c7 step %c4 {
      memref.store %arg1, %arg0[%c0] : memref<1xi8>
    }
    return
  }
}
